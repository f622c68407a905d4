import { Middleware } from "@kubeverb/core"
import { create, list, removeAll } from "@kubeverb/crud"
import { ClusterRole, ConfigMap } from "@kubeverb/kinds"
import { Event } from "@kubeverb/kinds/events/v1"
import { EventRecorder } from "@kubeverb/operator"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect } from "effect"
import { TestClock } from "effect/testing"
import { expect } from "vitest"
import { logsInto } from "./support.ts"

const subject = create(ConfigMap, { metadata: { generateName: "a-" } })
const recorder = EventRecorder.make({ controller: "site-operator" })

onCluster("repeats become a series, also after the server has dropped the Event", function* () {
  const [object, { record, idle }] = yield* Effect.all([subject, recorder])
  const repeat = Effect.andThen(record(object, { reason: "Synced", note: "All is well" }), idle)
  const counts = Effect.map(list(Event), (events) => events.map(({ series }) => series?.count))
  expect(yield* Effect.andThen(repeat, counts)).toEqual([undefined])
  expect(yield* Effect.andThen(repeat, counts)).toEqual([2])
  yield* removeAll(Event, { all: true })
  expect(yield* Effect.andThen(repeat, counts)).toEqual([3])
})

onCluster("any name, reason and note give an Event that the server takes", function* () {
  const name = `system:${unique("Role")}:${"x.".repeat(150)}`
  const role = yield* create(ClusterRole, { metadata: { name } })
  const { record, idle } = yield* EventRecorder.make({ controller: "Not a name!", instance: "i".repeat(200) })
  yield* Effect.all([
    record(role, { reason: "R".repeat(200), note: `x${"é".repeat(900)}\ud800` }),
    record(role, { reason: "", type: "Bad" as never }),
    idle,
  ])
  const events = yield* list(Event, { namespace: "default", fields: { "regarding.uid": role.metadata.uid! } })
  expect(events.map(({ note = "" }) => note.length).toSorted((a, b) => a - b)).toEqual([0, 512])
})

onCluster("an object gets a burst of 25, and then one in five minutes", function* () {
  const [busy, quiet] = yield* Effect.all([subject, subject])
  yield* Effect.gen(function* () {
    const { record, idle } = yield* recorder
    const many = Effect.forEach([...Array(30).keys()], (n) => record(busy, { reason: "Step", note: unique(String(n)) }))
    const count = Effect.andThen(
      idle,
      Effect.map(list(Event), ({ length }) => length),
    )
    yield* TestClock.setTime(Date.UTC(2030, 0))
    expect(yield* Effect.andThen(Effect.all([many, record(quiet, { reason: "Step" })]), count)).toBe(26)
    expect(yield* Effect.andThen(Effect.all([TestClock.adjust("5 minutes"), many]), count)).toBe(27)
  }).pipe(Effect.scoped, Effect.provide(TestClock.layer()))
})

onCluster("recording never fails", function* () {
  const logs: Array<string> = []
  const object = yield* subject
  yield* Effect.flatMap(recorder, ({ record, idle }) =>
    Effect.all([record(object, { reason: "A" }), record(object, undefined as never), idle]),
  ).pipe(Middleware.around(Fault.fail({ code: 403 })), logsInto(logs))
  expect(logs).toEqual(Array(2).fill(expect.stringMatching(/^an event was dropped/)))
})
