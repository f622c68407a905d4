import { join } from "node:path"
import { defineConfig } from "vitest/config"

const conditions = ["@kubeverb/source", "node"]
const exclude = ["**/node_modules/**", "**/dist/**"]

// x.test.ts and the slower x.sweep.test.ts need nothing installed. x.cluster.test.ts needs a real control plane. A file
// with .both in its name runs on the mock, and in the project "cluster" on the real server.
export default defineConfig({
  ssr: { resolve: { conditions } },
  // Global setup runs in an environment of its own.
  environments: { __vitest__: { resolve: { conditions } } },
  test: {
    // Transforming and importing the packages for each file costs more than most files' tests. So Node loads the sources
    // itself, once in each worker, and what a file changes in the process is undone after it.
    server: { deps: { external: [/\/packages\/.*\/src\//] } },
    execArgv: ["--conditions=@kubeverb/source"],
    isolate: false,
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
          name: "local",
          include: ["**/*.test.ts"],
          exclude: [...exclude, "**/*.cluster.test.ts", "**/*.sweep.test.ts"],
        },
      },
      {
        extends: true,
        test: {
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
