import { defineConfig } from "vitest/config"

const conditions = ["@kubeverb/source", "node"]
const exclude = ["**/node_modules/**", "**/dist/**"]

// x.test.ts needs nothing installed; x.cluster.test.ts needs a real control plane; x.both.test.ts runs on the mock in
// the first project and on the real server in the second.
export default defineConfig({
  ssr: { resolve: { conditions } },
  // Global setup runs in an environment of its own.
  environments: { __vitest__: { resolve: { conditions } } },
  test: {
    setupFiles: ["test/support/isolate.ts"],
    testTimeout: 60_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { name: "local", include: ["**/*.test.ts"], exclude: [...exclude, "**/*.cluster.test.ts"] },
      },
      {
        extends: true,
        test: {
          name: "cluster",
          include: ["**/*.cluster.test.ts", "**/*.both.test.ts"],
          exclude,
          globalSetup: ["test/support/control-plane.ts"],
          testTimeout: 180_000,
        },
      },
    ],
  },
})
