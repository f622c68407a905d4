import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { list } from "@kubeverb/crud"
import { ConfigMap, Secret, ServiceAccount } from "@kubeverb/kinds"
import { destroy, listSets, sync } from "@kubeverb/sync"
import { runs } from "@kubeverb/test/sweep"
import { Deferred, Effect, Fiber, Random } from "effect"
import { inVirtualTime } from "./inVirtualTime.ts"
import { account, configMap, secret } from "./support.ts"

const options = { set: "app", prune: true }
const inventory = "kubeverb-set-app"

/** Delays each request, and from a random one on lets none through, as if the process had been killed there. */
const unreliable = Effect.fnUntraced(function* (program) {
  const killed = yield* Deferred.make<string>()
  const [fatal, arrives] = [yield* Random.nextIntBetween(1, 40), yield* Random.nextBoolean]
  let sent = 0
  const link = Middleware.make(
    Effect.fnUntraced(function* (request, next) {
      yield* Effect.sleep(yield* Random.nextIntBetween(0, 60))
      if (++sent < fatal) return yield* next(request)
      if (sent === fatal && arrives) yield* Effect.exit(next(request))
      return yield* Effect.andThen(Deferred.succeed(killed, "killed"), Effect.never)
    }),
  )
  yield* Effect.sleep(yield* Random.nextIntBetween(0, 225))
  // A killed run is not interrupted, so it runs no finalizer and its lock has to expire.
  const fiber = yield* Effect.forkDetach(Middleware.around(link)(program))
  return yield* Effect.raceFirst(Effect.as(Fiber.join(fiber), "finished"), Deferred.await(killed))
})

inVirtualTime("pairs of overlapping syncs, some killed, leave exactly one of the two sets", function* () {
  const sets = {
    one: [configMap("shared", { of: "one" }), configMap("one"), secret("one")],
    two: [configMap("shared", { of: "two" }), configMap("two"), account("two")],
  }
  const held = Effect.map(
    Effect.forEach([ConfigMap, Secret, ServiceAccount], (kind) => list(kind)),
    (lists) =>
      lists
        .flat()
        .filter(({ metadata }) => metadata.name !== inventory)
        .map(({ kind, metadata, data }) => `${kind}/${data?.of ?? metadata.name}`)
        .sort(),
  )
  const expected = {
    one: ["ConfigMap/one", "ConfigMap/one", "Secret/one"],
    two: ["ConfigMap/two", "ConfigMap/two", "ServiceAccount/two"],
  }
  const ends: Array<string> = []
  const trial = Effect.gen(function* () {
    if (yield* Random.nextBoolean) yield* sync([configMap("shared"), secret("old")], options)
    const pair = yield* Effect.forEach([sets.one, sets.two], (set) => unreliable(sync(set, options)), {
      concurrency: 2,
    })
    ends.push(pair.sort().join())
    if (!pair.includes("killed")) expect([expected.one, expected.two]).toContainEqual(yield* held)
    const last = (yield* Random.nextBoolean) ? "one" : "two"
    yield* sync(sets[last], options)
    expect(yield* held).toEqual(expected[last])
    yield* destroy({ set: "app" })
    expect([yield* held, yield* listSets()]).toEqual([[], []])
  })
  for (let seed = 1; seed <= runs(200); seed++) yield* Random.withSeed(trial, seed)
  expect(new Set(ends)).toEqual(new Set(["finished,finished", "finished,killed", "killed,killed"]))
})
