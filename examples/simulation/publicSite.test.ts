import { readFileSync } from "node:fs"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { exploration } from "./publicSite.ts"

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8")

it("the docs show this program, and the failure that it really gives", async () => {
  const { message } = await Effect.runPromise(Effect.flip(exploration))
  for (const page of ["../../README.md", "../../docs/simulation.md"].map(read)) {
    expect(page).toContain(read("publicSite.ts").replaceAll(`"@kubeverb/`, `"kubeverb/`))
    expect(page).toContain(message.split("\n\nTo replay")[0])
  }
})
