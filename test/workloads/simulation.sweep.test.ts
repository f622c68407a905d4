import { apply } from "@kubeverb/apply"
import { get, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment, Secret, StatefulSet } from "@kubeverb/kinds"
import { Controller, Operator, own } from "@kubeverb/operator"
import { simulate } from "@kubeverb/simulation"
import { readiness } from "@kubeverb/watch"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { deployment, statefulSet, volumeClaimTemplates } from "./manifests.ts"

/** Each ConfigMap gets a database, then a web server, and once both have rolled out a Secret that says so. */
const sites = Controller.make(ConfigMap, {
  owns: [StatefulSet, Deployment, Secret],
  // It keeps the ConfigMap until the operator has seen the deletion, so nothing is made again for an owner that is gone.
  finalizer: { name: "example.com/site", cleanup: () => Effect.void },
  reconcile: Effect.fn(function* ({ metadata: { name }, data }) {
    const image = data!["image"]!
    const db = yield* own(StatefulSet, statefulSet(`${name}-db`, image, { volumeClaimTemplates }))
    if (readiness(db)._tag !== "Ready") return
    const web = yield* own(Deployment, deployment(name, image, { replicas: 2 }))
    if (readiness(web)._tag !== "Ready") return
    yield* own(Secret, { metadata: { name }, stringData: { serving: image } })
  }),
})

const want = (image: string) => apply(ConfigMap, { metadata: { name: "shop" }, data: { image } })

it("an operator that waits for its workloads passes the simulation", { timeout: 180_000 }, async () => {
  const served = new Set<string>()
  const simulation = simulate({
    program: Operator.run(Operator.make({ name: "sites", controllers: [sites] })),
    cluster: { workloads: true },
    steps: [
      want("v1"),
      want("v2"),
      Effect.andThen(
        Effect.ignore(Effect.map(get(Secret, "shop"), ({ data }) => served.add(atob(data!["serving"]!)))),
        remove(ConfigMap, "shop"),
      ),
    ],
    runs: 30,
  })
  const report = await Effect.runPromise(simulation)
  expect(report.faults.Crash).toBeGreaterThan(0)
  expect(served).toContain("v2")
})
