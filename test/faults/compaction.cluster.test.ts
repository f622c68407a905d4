import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { list, listPage, listStream, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { ControlPlane } from "@kubeverb/testing"
import { watch } from "@kubeverb/watch"
import { Effect, Schedule, Stream } from "effect"
import { transportTo } from "./link.ts"

const make = (name: string) => apply(ConfigMap, { metadata: { name } })

/** Makes a change, and waits until the server has forgotten the version before it. */
const changeAndForget = Effect.fnUntraced(function* (change) {
  const { continue: token } = yield* listPage(ConfigMap, { pageSize: 1 })
  yield* change
  yield* listPage(ConfigMap, { continue: token }).pipe(
    Effect.repeat(Schedule.spaced("100 millis")),
    Effect.catchReason("KubeError", "Gone", () => Effect.void),
  )
})

/** Lets that happen just before the first request that fits. */
const expiringBefore = (fits, change) => {
  let isDone = false
  return Middleware.around(
    Middleware.make((request, next) => {
      if (isDone || !fits(request)) return next(request)
      isDone = true
      return Effect.andThen(changeAndForget(change), next(request))
    }),
  )
}

it.live("lists and watches hold when the server really forgets their version", () =>
  Effect.gen(function* () {
    const plane = yield* ControlPlane.start({
      apiServerFlags: ["--watch-cache=false", "--etcd-compaction-interval=1s"],
    })
    yield* Effect.gen(function* () {
      const isLaterPage = ({ query }) => "continue" in query
      yield* Effect.forEach(["b", "c", "d"], make)

      const listed = yield* expiringBefore(isLaterPage, make("a"))(list(ConfigMap, { pageSize: 2 }))
      expect(listed.map(({ metadata }) => metadata.name)).toEqual(["a", "b", "c", "d"])

      const streaming = Stream.runDrain(listStream(ConfigMap, { pageSize: 2 }))
      const error = yield* Effect.flip(expiringBefore(isLaterPage, remove(ConfigMap, "d"))(streaming))
      expect(error.reason._tag).toBe("Gone")

      const events = yield* watch(ConfigMap).pipe(
        Stream.takeUntil(({ _tag }) => _tag === "Relisted"),
        Stream.runCollect,
        expiringBefore(({ verb }) => verb === "watch", Effect.all([remove(ConfigMap, "a"), make("e")])),
      )
      expect(events.slice(3)).toMatchObject([
        { _tag: "Synced" },
        { _tag: "Reconnecting", error: { code: 410 } },
        { _tag: "Added", object: { metadata: { name: "e" } } },
        { _tag: "Deleted", object: { metadata: { name: "a" } } },
        { _tag: "Relisted" },
      ])
    }).pipe(Effect.provide(transportTo(plane)))
  }),
)
