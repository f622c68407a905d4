// One simulation of the example operator: worker.js example|large
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { simulate } from "@kubeverb/simulation"
import { Effect } from "effect"
import { Greeting } from "../../../examples/operator/Greeting.ts"
import { operator } from "../../../examples/operator/operator.ts"

const isLarge = process.argv[2] === "large"
const forAll = (step) => Effect.forEach(isLarge ? "abcdef" : "a", step)
const steps = [
  forAll((name) => create(Greeting, { metadata: { name }, spec: { to: "Ada" } })),
  forAll((name) => patch(Greeting, name, Patch.merge({ spec: { to: "Alan" } }))),
  forAll((name) => remove(Greeting, name)),
]

const before = process.cpuUsage()
const { runs, requests, rejoined } = await Effect.runPromise(
  simulate({ program: operator, cluster: { objects: [Greeting.definition] }, steps }),
)
const { user, system } = process.cpuUsage(before)
console.log(JSON.stringify({ cpu: (user + system) / 1e6, runs, requests, rejoined }))
