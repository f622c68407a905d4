import { it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { KubeError, Middleware } from "@kubeverb/core"
import { create, get, list, remove } from "@kubeverb/crud"
import { ConfigMap, Lease } from "@kubeverb/kinds"
import { impersonate, retry } from "@kubeverb/middleware"
import { LeaderElection } from "@kubeverb/operator"
import { Fault } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Clock, Effect, Fiber } from "effect"
import { TestClock } from "effect/testing"
import { expect } from "vitest"
import { logsInto } from "./support.ts"

const onMock = (name, body) => it.effect(name, () => Effect.gen(body).pipe(Effect.provide(Mock.layer()), logsInto()))
const spec = Effect.map(get(Lease, "lock"), ({ spec }) => spec)

/** A candidate whose link to the server can be cut. */
const candidate = Effect.fnUntraced(function* (identity: string, history: Array<string>) {
  const link = { state: "up" }
  const note = (what) =>
    Effect.map(Clock.currentTimeMillis, (now) => history.push(`${identity} ${what} ${Math.floor(now / 1000)}`))
  const cut = Middleware.make((request, next) => (link.state === "up" ? next(request) : Effect.never))
  const work = Effect.ensuring(Effect.andThen(note("starts"), Effect.never), note("stops"))
  const fiber = yield* Effect.forkChild(Middleware.around(cut)(LeaderElection.run(work, { name: "lock", identity })))
  yield* TestClock.adjust(1)
  return { link, fiber }
})
const steps = (history) => history.map((line) => line.replace(/ \d+$/, ""))
const secondOf = (line) => Number(line.split(" ")[2])

onMock("one leads, and a clean stop hands over at once", function* () {
  const history: Array<string> = []
  const [a] = [yield* candidate("a", history), yield* candidate("b", history)]
  yield* TestClock.adjust("1 minute")
  expect(yield* spec).toMatchObject({ holderIdentity: "a", leaseDurationSeconds: 15, leaseTransitions: 0 })
  yield* Effect.andThen(Fiber.interrupt(a.fiber), TestClock.adjust("2400 millis"))
  expect([steps(history), yield* spec]).toMatchObject([
    ["a starts", "a stops", "b starts"],
    { holderIdentity: "b", leaseTransitions: 1 },
  ])
})

onMock("a leader that is cut off stops before the standby starts, and campaigns again", function* () {
  const history: Array<string> = []
  const [a, b] = [yield* candidate("a", history), yield* candidate("b", history)]
  a.link.state = "down"
  yield* TestClock.adjust("30 seconds")
  a.link.state = "up"
  yield* Effect.all([TestClock.adjust("30 seconds"), Fiber.interrupt(b.fiber), TestClock.adjust("3 seconds")])
  expect(steps(history)).toEqual(["a starts", "a stops", "b starts", "b stops", "a starts"])
  expect([secondOf(history[1]), secondOf(history[2]) >= 15]).toEqual([10, true])
})

onMock("a standby goes by its own clock, and waits out the holder of a Lease that was deleted", function* () {
  const history: Array<string> = []
  const longAgo = "1960-01-01T00:00:00.000000Z"
  yield* create(Lease, {
    metadata: { name: "lock" },
    spec: { holderIdentity: "other", leaseDurationSeconds: 40, renewTime: longAgo },
  })
  yield* candidate("a", history)
  yield* Effect.all([TestClock.adjust("10 seconds"), remove(Lease, "lock"), TestClock.adjust("29 seconds")])
  expect(history).toEqual([])
  yield* TestClock.adjust("4 seconds")
  expect(steps(history)).toEqual(["a starts"])
})

onMock("after a blocked event loop, a write is refused before any timer has fired, and so is a retry", function* () {
  const clock = yield* Clock.Clock
  let blocked = 0n
  const jumping = Object.create(clock, {
    monotonicTimeNanosUnsafe: { value: () => clock.monotonicTimeNanosUnsafe() + blocked },
  })
  const block = () => void (blocked += 11_000_000_000n)
  const write = Effect.flip(apply(ConfigMap, { metadata: { name: "late" } }))
  const lead = (work, below) =>
    LeaderElection.run(work, { name: "lock", identity: "a" }).pipe(
      Middleware.around(retry({ delay: 0 })),
      Middleware.around(below),
      Effect.provideService(Clock.Clock, jumping),
    )
  const direct = yield* lead(Effect.andThen(Effect.sync(block), write), (layer) => layer)
  const retried = yield* lead(
    write,
    Fault.fail({ code: 503 }, { when: ({ verb }) => verb === "apply" && (block(), true), times: 1 }),
  )
  for (const error of [direct, retried])
    expect(KubeError.is(error) && error.message).toMatch(/no longer holds the Lease lock/)
  expect(yield* list(ConfigMap)).toEqual([])
})

onMock("a missing permission fails the campaign, and says what to grant", function* () {
  const error = yield* Effect.flip(
    Middleware.around(impersonate({ user: "nobody" }))(LeaderElection.run(Effect.void, { name: "lock" })),
  )
  expect([error.reason._tag, error.message]).toEqual([
    "MissingPermission",
    expect.stringMatching(/Grant get, create and update on "leases"/),
  ])
})
