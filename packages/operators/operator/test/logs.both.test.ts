import { apply } from "@kubeverb/apply"
import { Transport } from "@kubeverb/core"
import { create, getOption, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { Controller, own, requeueAfter } from "@kubeverb/operator"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect, Latch, Option, References, Tracer } from "effect"
import { expect, vi } from "vitest"
import { createSite, installSites, start } from "./support.ts"

const debugging = Effect.provideService(References.MinimumLogLevel, "Debug")

/** Copies a Secret's length into a child. */
const copier = (kind, options = {}) =>
  Controller.make(kind, {
    owns: [ConfigMap],
    reads: [Secret],
    reconcile: Effect.fn(function* ({ metadata: { name } }) {
      const secret = Option.getOrUndefined(yield* getOption(Secret, "db"))
      yield* own(ConfigMap, { metadata: { name }, data: { size: String(secret?.data?.["password"]?.length) } })
    }),
    ...options,
  })

onCluster("says what it watches, that it leads, and each reconcile that wrote", function* () {
  const { namespace } = yield* Transport
  const Site = yield* installSites()
  const { idle, lines } = yield* start([copier(Site)])
  yield* createSite(Site, "shop")
  yield* idle
  yield* patch(Site, "shop", Patch.merge({ spec: { unused: true } }))
  yield* idle
  expect(lines).toEqual([
    `watching Site in ${namespace}, ConfigMap in ${namespace}, Secret in ${namespace}`,
    "leading, with no election",
    `reconciled; wrote: apply ConfigMap ${namespace}/shop`,
  ])
})

onCluster("at debug level gives each reconcile's cause, fields and manager, and no value", function* () {
  const { namespace } = yield* Transport
  const Site = yield* installSites()
  yield* createSite(Site, "shop")
  const { idle, lines } = yield* debugging(start([copier(Site)]))
  const after = (change) => Effect.map(Effect.andThen(change, idle), () => lines.splice(0))
  const setPassword = (password, fieldManager) =>
    apply(Secret, { metadata: { name: "db" }, stringData: { password } }, { fieldManager, force: true })
  const wrote = `reconciled; wrote: apply ConfigMap ${namespace}/shop; runs next at a change`
  const skipped = `reconciled; wrote nothing; skipped: apply ConfigMap ${namespace}/shop; runs next at a change`

  expect((yield* after(Effect.void)).slice(2)).toEqual(["reconciling, for: the start", wrote])
  expect(yield* after(setPassword("hunter2", "vault"))).toEqual([
    `reconciling, for: Secret ${namespace}/db was created by vault`,
    wrote,
  ])
  for (const [password, manager] of [
    ["hunter3", "vault"],
    ["hunter4", "rotator"],
  ]) {
    expect(yield* after(setPassword(password, manager))).toEqual([
      `reconciling, for: Secret ${namespace}/db was changed by ${manager}: .data.password`,
      skipped,
    ])
  }
  const edit = patch(ConfigMap, "shop", Patch.merge({ data: { size: "0" } }), { fieldManager: "kubectl-edit" })
  expect(yield* after(edit)).toEqual([
    `reconciling, for: ConfigMap ${namespace}/shop was changed by kubectl-edit: .data.size`,
    wrote,
  ])
  expect(yield* after(remove(ConfigMap, "shop"))).toEqual([
    `reconciling, for: ConfigMap ${namespace}/shop was deleted`,
    wrote,
  ])
})

onCluster("says why an object is passed over", function* () {
  const Site = yield* installSites()
  const { idle, lines } = yield* debugging(start([copier(Site, { filter: () => false })]))
  yield* createSite(Site, "shop", {}, { finalizers: ["example.com/other"] })
  yield* idle
  yield* remove(Site, "shop")
  yield* idle
  yield* patch(Site, "shop", Patch.merge({ metadata: { finalizers: null } }))
  yield* idle
  expect([...new Set(lines.slice(2))]).toEqual([
    "passed over, since the filter leaves it out",
    "passed over, since it is being deleted, and has no finalizer of this controller",
    "passed over, since it does not exist",
  ])
})

onCluster("names the retry and the timer, and what a failed reconcile had written", function* () {
  const { namespace } = yield* Transport
  const Site = yield* installSites()
  yield* createSite(Site, "shop")
  const done = Latch.makeUnsafe(false)
  const steps = [
    Effect.andThen(create(ConfigMap, { metadata: { name: "half" } }), Effect.fail(new Error("no"))),
    requeueAfter(1),
    done.open,
  ]
  const { lines } = yield* debugging(start([Controller.make(Site, { reconcile: () => steps.shift()! })]))
  yield* done.await
  expect(lines.slice(2, 8)).toEqual([
    "reconciling, for: the start",
    `did not finish; wrote: create ConfigMap ${namespace}/half`,
    expect.stringMatching(/^the reconcile failed, and is retried in/),
    "reconciling, for: retry 1",
    "reconciled; wrote nothing; runs next in 1ms",
    "reconciling, for: the timer of requeueAfter",
  ])
})

onCluster("puts the cause on the span, and compares fields only for a tracer or the debug level", function* () {
  const { namespace } = yield* Transport
  const Site = yield* installSites()
  yield* createSite(Site, "shop")
  const causes = [[], []] as Array<Array<unknown>>
  const noting = (notes) =>
    Controller.make(Site, {
      reconcile: () => Effect.map(Effect.currentSpan, ({ attributes }) => notes.push(attributes.get("cause"))),
    })
  const tracer = Tracer.make({ span: (options) => new Tracer.NativeSpan(options) })
  const both = [yield* start([noting(causes[0])]), yield* Effect.withTracer(start([noting(causes[1])]), tracer)]
  const idle = Effect.all(both.map((each) => each.idle))
  yield* idle
  yield* patch(Site, "shop", Patch.merge({ spec: { size: 2 } }), { fieldManager: "ann" })
  yield* idle
  expect(causes).toEqual([
    ["the start", `Site ${namespace}/shop was changed`],
    ["the start", `Site ${namespace}/shop was changed by ann: .spec.size`],
  ])
})

onCluster("says who leads while it stands by", function* () {
  const Site = yield* installSites()
  const as = (identity) => start([copier(Site)], { leaderElection: { identity } })
  const first = yield* as("first")
  yield* first.idle
  const { lines } = yield* as("second")
  yield* Effect.promise(() => vi.waitFor(() => expect(lines).toHaveLength(2), 30_000))
  expect([first.lines[1], lines[1]]).toEqual([
    "leading: acquired the Lease test as first",
    "standing by, since first holds the Lease test",
  ])
})
