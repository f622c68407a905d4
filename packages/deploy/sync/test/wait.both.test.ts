import { expect } from "@effect/vitest"
import { Kind } from "@kubeverb/core"
import { removeFinalizer } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { destroy, sync } from "@kubeverb/sync"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { claim, configMap, deployment, here, justBefore, lives, object, outcomes } from "./support.ts"

const set = "app"
const report = (manifest, status: object) => patchStatus(Kind.of(manifest), { metadata: manifest.metadata, status })
const rolledOut = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 }
const watching =
  (kind: string) =>
  ({ mode, target }) =>
    mode === "stream" && target?.kind === kind

onCluster("waits until the objects are ready, and prunes only then", function* () {
  const Database = yield* installCrd("Database", "databases", { subresources: { status: {} } })
  const [web, db] = [deployment("web"), object(Database.apiVersion, "Database", "db", { spec: {} })]
  yield* sync([configMap("old")], { set })
  const events = []
  yield* sync([web, db, configMap("a")], {
    set,
    prune: true,
    wait: true,
    onProgress: (event) => Effect.sync(() => events.push(event)),
  }).pipe(
    justBefore(watching("Deployment"), report(web, rolledOut)),
    justBefore(
      watching("Database"),
      report(db, { conditions: [{ type: "Ready", status: "True", observedGeneration: 1 }] }),
    ),
  )
  expect(events.slice(4)).toMatchObject([
    { phase: "wait", total: 2 },
    { _tag: "Ready" },
    { _tag: "Ready" },
    { phase: "prune" },
    { result: { name: "old" } },
  ])
})

onCluster("says what is not ready and why, and prunes nothing", function* () {
  yield* sync([deployment("web"), configMap("old")], { set })
  yield* report(deployment("web"), rolledOut)
  const error = yield* Effect.flip(
    sync([deployment("web", { image: "app:2" }), claim("data")], { set, prune: true, wait: true, timeout: 200 }),
  )
  expect(error.reason).toMatchObject({ _tag: "NotReady", objects: [{ name: "data" }, { name: "web" }] })
  expect(error.message.split("\n  ")).toEqual([
    '2 objects of the set "app" are not ready after 200ms:',
    `PersistentVolumeClaim ${yield* here}/data: it is not bound to a volume`,
    `Deployment ${yield* here}/web: its controller has not yet seen generation 2`,
  ])
  expect(outcomes(error)).toEqual(["created PersistentVolumeClaim/data", "configured Deployment/web"])
  expect(yield* lives(configMap("old"))).toBe(true)
})

onCluster("stops waiting as soon as an object has failed", function* () {
  const conditions = [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }]
  const error = yield* sync([deployment("web"), deployment("slow")], { set, wait: true }).pipe(
    justBefore(watching("Deployment"), report(deployment("web"), { observedGeneration: 1, conditions })),
    Effect.flip,
  )
  expect(error.message).toMatch(/1 of them failed:\n.*web: Progressing is False: ProgressDeadlineExceeded/)
})

onCluster("takes a custom resource that never reports as ready", function* () {
  const Rule = yield* installCrd("Rule", "rules", { subresources: { status: {} } })
  const done = yield* sync([object(Rule.apiVersion, "Rule", "r")], { set, wait: true, timeout: 200 })
  expect(outcomes(done)).toEqual(["created Rule/r"])
})

onCluster("gives a controller of the same set time to start, in a second run too", function* () {
  const Database = yield* installCrd("Database", "databases", { subresources: { status: {} } })
  const [operator, db] = [deployment("operator"), object(Database.apiVersion, "Database", "db")]
  yield* sync([operator, db], { set })
  const stalled = { conditions: [{ type: "Stalled", status: "True", reason: "NoDisk" }] }
  const ready = []
  const onProgress = (event) => Effect.sync(() => event._tag === "Ready" && ready.push(event.object.name))
  const error = yield* sync([operator, db], { set, wait: true, onProgress }).pipe(
    justBefore(watching("Deployment"), report(operator, rolledOut)),
    justBefore(({ target }) => ready.length > 0 && target?.kind === "Database", report(db, stalled)),
    Effect.flip,
  )
  expect([ready, error.message]).toEqual([["operator"], expect.stringMatching(/db: Stalled is True: NoDisk/)])
})

onCluster("waits for finalizers when it deletes", function* () {
  yield* sync([configMap("held", {}, { finalizers: ["example.com/hold"] })], { set })
  const error = yield* Effect.flip(destroy({ set, wait: true, timeout: 200 }))
  expect(error.reason).toMatchObject({ _tag: "NotReady", objects: [{ name: "held" }] })
  yield* destroy({ set, wait: true }).pipe(
    justBefore(watching("ConfigMap"), removeFinalizer(ConfigMap, "held", "example.com/hold")),
  )
  expect(yield* lives(configMap("kubeverb-set-app"))).toBe(false)
})
