import { Operator } from "@kubeverb/operator"
import { explorePromise } from "@kubeverb/simulation"
import { expect, it } from "vitest"
import { operator } from "./operator.ts"
import { Site } from "./Site.ts"

it("has no bug that explore can find", { timeout: 120_000 }, async () => {
  const page = (name: string) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data: { text: name } })
  const report = await explorePromise({
    program: Operator.run(operator),
    cluster: { objects: [Site.definition, page("front"), page("sale")] },
    examples: [{ apiVersion: Site.apiVersion, kind: "Site", metadata: { name: "shop" }, spec: { page: "front" } }],
  })
  expect(report.unusedFields).toEqual([])
})
