import { execFileSync } from "node:child_process"
import { expect, it } from "vitest"

const program = `
  import { registerHooks } from "node:module"
  registerHooks({
    load: (url, context, next) => {
      console.log(url)
      return next(url, context)
    },
  })
  await import("@kubeverb/transport-mock")
`

it("loads the API server, but neither its HTTPS front nor a certificate library", () => {
  const flags = ["--conditions=@kubeverb/source", "--input-type=module", "--eval", program]
  const loaded = execFileSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: "utf8" })
  expect(loaded).toContain("apiserver/src/serve.ts")
  expect(loaded).not.toMatch(/apiserver\/src\/https\/|serving\/src\/|selfsigned|node:http/)
})
