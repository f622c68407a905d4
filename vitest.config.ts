import { join } from "node:path"
import { defineConfig } from "vitest/config"

const conditions = ["@kubeverb/source", "node"]
const exclude = ["**/node_modules/**", "**/dist/**"]

// Node runs the packages' sources faster than Vite does. The project "cluster" cannot have that: its global setup runs in
// vitest's own process, which lacks the condition.
const loadedByNode = {
  server: { deps: { external: [/\/packages\/.*\/src\//] } },
  execArgv: ["--conditions=@kubeverb/source"],
}

// x.test.ts and the slower x.sweep.test.ts need nothing installed. x.cluster.test.ts needs a real control plane. A file
// with .both in its name runs on the mock, and in the project "cluster" on the real server.
export default defineConfig({
  ssr: { resolve: { conditions } },
  // Global setup runs in an environment of its own.
  environments: { __vitest__: { resolve: { conditions } } },
  test: {
    // Importing the packages anew costs more than most files' tests. So files share a process, and what one changes in
    // it is undone after it.
    isolate: false,
    silent: "passed-only",
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    setupFiles: ["test/support/isolate.ts"],
    // For the processes that tests start.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/node") },
    testTimeout: 60_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          ...loadedByNode,
          name: "local",
          include: ["**/*.test.ts"],
          exclude: [...exclude, "**/*.cluster.test.ts", "**/*.sweep.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          ...loadedByNode,
          name: "sweeps",
          include: ["**/*.sweep.test.ts"],
          exclude,
          testTimeout: 180_000 * Number(process.env["SWEEP_SCALE"] ?? 1),
        },
      },
      {
        extends: true,
        test: {
          name: "cluster",
          include: ["**/*.cluster.test.ts", "**/*.both.test.ts", "**/*.both.sweep.test.ts"],
          exclude,
          globalSetup: ["test/support/control-plane.ts"],
          testTimeout: 180_000,
        },
      },
    ],
  },
})
