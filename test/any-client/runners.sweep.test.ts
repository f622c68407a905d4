import { execFile } from "node:child_process"
import { createRequire } from "node:module"
import { promisify } from "node:util"
import { expect, it } from "vitest"

const node = (...args: Array<string>) => promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname })

it("under node:test, it passes and leaves nothing running", async () => {
  const { stdout } = await node("--conditions=@kubeverb/source", "--test", "--test-reporter=tap", "onNode.js")
  expect(stdout).toContain("# pass 1")
})

it("under Jest too", async () => {
  const config = {
    testMatch: ["**/onJest.js"],
    transform: { "\\.ts$": "./stripTypes.cjs" },
    extensionsToTreatAsEsm: [".ts"],
    testEnvironmentOptions: { customExportConditions: ["@kubeverb/source", "node"] },
  }
  const jest = createRequire(import.meta.url).resolve("jest/bin/jest")
  const { stderr } = await node("--experimental-vm-modules", jest, "--no-watchman", "--config", JSON.stringify(config))
  expect(stderr).toMatch(/Tests: +1 passed/)
  expect(stderr).not.toContain("did not exit")
})
