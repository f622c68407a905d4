import { explorePromise } from "@kubeverb/simulation"
import { expect, it } from "vitest"
import { Greeting } from "./Greeting.ts"
import { operator } from "./operator.ts"

it("survives every edit, and faults", { timeout: 180_000 }, async () => {
  const { summary } = await explorePromise({
    program: operator,
    cluster: { objects: [Greeting.definition] },
    examples: [{ apiVersion: Greeting.apiVersion, kind: "Greeting", metadata: { name: "a" }, spec: { to: "Ada" } }],
  })
  expect(summary).toContain("to 1 of 1 fields")
})
