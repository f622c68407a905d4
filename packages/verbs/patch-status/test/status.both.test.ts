import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { get } from "@kubeverb/crud"
import { Service } from "@kubeverb/kinds"
import { applyStatus, type Condition, patchStatus, setCondition } from "@kubeverb/patch-status"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { TestClock } from "effect/testing"

type Widget = {
  spec: { size: number }
  status?: { phase?: string; note?: string; conditions?: Array<Condition & { lastTransitionTime: string }> }
}
const metadata = { name: "sample" }
const widget = Effect.tap(installCrd<Widget>("Widget", "widgets", { subresources: { status: {} } }), (Widget) =>
  apply(Widget, { metadata, spec: { size: 1 } }),
)

onCluster("patchStatus merges the status and nothing else", function* () {
  const Widget = yield* widget
  const stale = { ...metadata, resourceVersion: "1", labels: { a: "b" } }
  yield* patchStatus(Widget, { metadata: stale, spec: { size: 9 }, status: { phase: "New", note: "x" } })
  const patched = yield* patchStatus(Widget, { metadata, status: { note: null } })
  expect([patched.spec, patched.status, patched.metadata.generation, patched.metadata.labels]).toEqual([
    { size: 1 },
    { phase: "New" },
    1,
    undefined,
  ])
})

onCluster("patchStatus takes a lock and a dry run", function* () {
  const Widget = yield* widget
  const { resourceVersion } = (yield* get(Widget, "sample")).metadata
  const set = (phase: string, dryRun = false) =>
    patchStatus(Widget, { metadata, status: { phase } }, { resourceVersion, dryRun })
  expect((yield* set("Dry", true)).status).toEqual({ phase: "Dry" })
  yield* set("First")
  expect((yield* Effect.flip(set("Second"))).reason._tag).toBe("Conflict")
})

onCluster("patchStatus refuses an unknown field without repeating the object", function* () {
  yield* apply(Service, {
    metadata: { ...metadata, annotations: { pin: "918273645" } },
    spec: { ports: [{ port: 80 }] },
  })
  const error = yield* Effect.flip(patchStatus(Service, { metadata, status: { phase: "x" } as never }))
  expect(error.message).toContain('unknown field "status.phase"')
  expect(error.message + JSON.stringify([error.reason, error.status])).not.toContain("918273645")
})

onCluster("an object with no status is refused", function* () {
  for (const write of [patchStatus(Service, { metadata }), applyStatus(Service, { metadata })]) {
    expect((yield* Effect.flip(write)).message).toMatch(/no status to write/)
  }
})

onCluster("applyStatus owns its fields, and never creates", function* () {
  const Widget = yield* widget
  yield* applyStatus(Widget, { metadata, spec: { size: 9 }, status: { phase: "New", note: "x" } })
  const asOther = (force: boolean) =>
    applyStatus(Widget, { metadata, status: { phase: "Old" } }, { fieldManager: "other", force })
  expect((yield* Effect.flip(asOther(false))).reason._tag).toBe("ApplyConflict")
  expect(yield* asOther(true)).toMatchObject({ spec: { size: 1 }, status: { phase: "Old", note: "x" } })
  expect((yield* applyStatus(Widget, { metadata, status: {} })).status).toEqual({ phase: "Old" })
  expect((yield* Effect.flip(applyStatus(Widget, { metadata: { name: "absent" }, status: {} }))).code).toBe(404)
})

onCluster("setCondition moves lastTransitionTime only with the status", function* () {
  const Widget = yield* widget
  const at = (seconds: number, condition: Condition) =>
    TestClock.setTime(seconds * 1000 + 250).pipe(
      Effect.andThen(setCondition(Widget, "sample", condition)),
      Effect.map(({ status }) => status?.conditions),
      Effect.provide(TestClock.layer()),
    )
  yield* at(1, { type: "Ready", status: "False", reason: "Starting", message: "soon" })
  yield* at(2, { type: "Synced", status: "True" })
  const synced = { type: "Synced", status: "True", lastTransitionTime: "1970-01-01T00:00:02Z" }
  expect(yield* at(3, { type: "Ready", status: "False", reason: "Waiting" })).toEqual([
    { type: "Ready", status: "False", reason: "Waiting", lastTransitionTime: "1970-01-01T00:00:01Z" },
    synced,
  ])
  expect(yield* at(4, { type: "Ready", status: "True" })).toEqual([
    { type: "Ready", status: "True", lastTransitionTime: "1970-01-01T00:00:04Z" },
    synced,
  ])
})

onCluster("setCondition loses nothing under concurrent writers", function* () {
  const Widget = yield* widget
  const types = Array.from({ length: 20 }, (_, index) => `Type${index}`)
  yield* Effect.forEach(types, (type) => setCondition(Widget, "sample", { type, status: "True" }), { concurrency: 20 })
  expect((yield* get(Widget, "sample")).status?.conditions?.map(({ type }) => type).toSorted()).toEqual(
    types.toSorted(),
  )
})

onCluster("setCondition refuses a condition with no type, or a status that is not one of the three", function* () {
  for (const condition of [{ status: "True" }, { type: "Ready", status: true }, undefined]) {
    expect((yield* Effect.flip(setCondition(Service, "sample", condition as never))).reason._tag).toBe("InvalidRequest")
  }
})
