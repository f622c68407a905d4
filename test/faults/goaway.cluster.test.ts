import { subscribe, unsubscribe } from "node:diagnostics_channel"
import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import * as Client from "@kubeverb/client"
import { ConfigMap } from "@kubeverb/kinds"
import { ControlPlane } from "@kubeverb/testing"
import { informer } from "@kubeverb/watch"
import { Effect, Fiber, Stream } from "effect"

it.live("1,000 applies finish, and a watch sees them all, while the server keeps sending GOAWAY", () =>
  Effect.gen(function* () {
    const { kubeconfig } = yield* ControlPlane.start({ apiServerFlags: ["--goaway-chance=0.02"] })
    let connections = 0
    const count = () => connections++
    yield* Effect.acquireRelease(
      Effect.sync(() => subscribe("net.client.socket", count)),
      () => Effect.sync(() => unsubscribe("net.client.socket", count)),
    )
    const names = Array.from({ length: 1000 }, (_, index) => `object-${index}`)

    const seen = yield* Effect.gen(function* () {
      const watching = yield* (yield* informer(ConfigMap)).events.pipe(
        Stream.filter((event) => "object" in event),
        Stream.take(names.length),
        Stream.runCollect,
        Effect.forkChild,
      )
      yield* Effect.forEach(names, (name) => apply(ConfigMap, { metadata: { name } }), { concurrency: 16 })
      return yield* Fiber.join(watching)
    }).pipe(Effect.scoped, Effect.provide(Client.layer({ path: kubeconfig })))

    expect(new Set(seen.map(({ _tag, object }) => `${_tag} ${object.metadata.name}`))).toEqual(
      new Set(names.map((name) => `Added ${name}`)),
    )
    // About 20 are expected. With no GOAWAY there would be two or three.
    expect(connections).toBeGreaterThan(4)
  }),
)
