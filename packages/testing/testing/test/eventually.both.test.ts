import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { remove } from "@kubeverb/crud"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { cluster } from "@kubeverb/test/cluster"
import { eventually, Fault } from "@kubeverb/testing"
import { Clock, Effect, Fiber } from "effect"

const labels = { app: "web" }
const template = { metadata: { labels }, spec: { containers: [{ name: "app", image: "web" }] } }

it.effect("fails with the last state seen, though the test's clock stands still", () =>
  Effect.gen(function* () {
    const metadata = { name: "web" }
    yield* apply(Deployment, { metadata, spec: { selector: { matchLabels: labels }, template } })
    const conditions = [{ type: "Available", status: "False", reason: "NoPods" }]
    yield* patchStatus(Deployment, { metadata, status: { conditions } })
    const error = yield* Effect.flip(eventually(Deployment, "web", { condition: "Available" }))
    expect(error.reason._tag).toBe("Timeout")
    expect(error.message).toMatch(/waited 3s for Available=True; last seen: .*Available=False.*NoPods/)
    expect(yield* Clock.currentTimeMillis).toBe(0)
  }).pipe(Effect.provide(cluster)),
)

it.effect("gives the object once it is there, reconnects in real time, and leaves requests on the test's clock", () =>
  Effect.gen(function* () {
    const times = new Set()
    const noteTime = Middleware.make((request, next) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) => (times.add(now), next(request))),
    )
    const options = { timeout: "50 seconds" } as const
    const waiting = yield* eventually(ConfigMap, "late", ({ data }) => data?.v === "2", options).pipe(
      Middleware.around(Fault.unreachable({ when: { mode: "stream" }, times: 1 })),
      Middleware.around(noteTime),
      Effect.forkChild({ startImmediately: true }),
    )
    for (const v of ["1", "2"]) yield* apply(ConfigMap, { metadata: { name: "late" }, data: { v } })
    expect((yield* Fiber.join(waiting)).data).toEqual({ v: "2" })
    expect([...times]).toEqual([0])
    yield* remove(ConfigMap, "late")
    expect(yield* eventually(ConfigMap, "late", "deleted", options)).toBeUndefined()
  }).pipe(Effect.provide(cluster)),
)
