import { expect, it } from "@effect/vitest"
import { deepCopy } from "@kubeverb/core"
import { ConfigMap } from "@kubeverb/kinds"
import { informer } from "@kubeverb/watch"
import { Effect, Stream } from "effect"
import * as fc from "fast-check"
import { body, follow, line, object, page, scriptedWatch } from "./support.ts"

/** An informer that lists some objects, and whose watch then modifies others. */
const informerOf = (listed, modified = [], options = {}) => {
  const events = body(...modified.map((each) => line("MODIFIED", each)))
  const server = scriptedWatch({ list: () => page(listed), watch: () => Stream.concat(events, Stream.never) })
  return server.provide(informer(ConfigMap, options))
}

const nodesOf = (value) =>
  typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(nodesOf)] : []

// Few keys and values, so that parts are often equal, or equal but for their order or their type.
const key = fc.constantFrom("a", "b", "0", "length", "__proto__", "constructor")
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, "0", "", false, [], {}),
    fc.array(tie("json"), { maxLength: 2 }),
    fc.array(fc.tuple(key, tie("json")), { maxLength: 2 }).map(Object.fromEntries),
  ),
}))
const specs = fc.array(fc.tuple(fc.constantFrom("x", "y"), json), { minLength: 1, maxLength: 8 })

it("holds each object as it was sent, to the order of its keys, and lets nothing in it be changed", () =>
  fc.assert(
    fc.asyncProperty(specs, specs, (first, then) =>
      Effect.gen(function* () {
        const objects = (all, version) =>
          all.map(([app, spec], index) => {
            const { metadata } = object(`o${index}`, version + index)
            return { kind: "ConfigMap", apiVersion: "v1", metadata: { ...metadata, labels: { app } }, spec }
          })
        const listed = objects(first, 1)
        const modified = objects(then, 100)
        const cache = yield* informerOf(listed, modified)
        while ((yield* cache.freshness).resourceVersion !== String(99 + modified.length)) yield* Effect.yieldNow
        const held = yield* cache.list()
        expect(JSON.stringify(held)).toBe(JSON.stringify([...modified, ...listed.slice(modified.length)]))
        expect(nodesOf(held).filter((node) => !Object.isFrozen(node))).toEqual([held])
      }).pipe(Effect.scoped, Effect.runPromise),
    ),
    { seed: 1, numRuns: 300 },
  ))

it.effect("keeps one copy of what objects have in common, which a caller cannot change through either", () =>
  Effect.gen(function* () {
    const owned = (name, uid) => {
      const { metadata, ...rest } = object(name, 1, { data: { owner: uid } })
      return { ...rest, metadata: { ...metadata, ownerReferences: [{ uid }] } }
    }
    const cache = yield* informerOf([owned("a", "one"), owned("b", "two"), owned("c", "one")])
    const [a, , c] = yield* cache.list()
    expect(c.data).toBe(a.data)
    const [event] = yield* (yield* follow(cache.events)).next()
    for (const each of [a, yield* cache.get("a"), event.object])
      expect(() => (each.data.owner = "changed")).toThrow(TypeError)
    deepCopy(a).data.owner = "changed"
    expect((yield* cache.list()).map(({ data }) => data.owner)).toEqual(["one", "two", "one"])
  }),
)

it.effect("keeps what a transform returns as it is", () =>
  Effect.gen(function* () {
    const counts = { seen: 0 }
    const transform = (each) => {
      counts.seen++
      each.data.name = each.metadata.name
      return Object.assign(each, { counts, self: each, tag: each.data.image.match(/:1$/) })
    }
    const listed = ["a", "b"].map((name) => object(name, 1, { data: { image: `${name}:1` } }))
    const held = yield* (yield* informerOf(listed, [], { transform })).list()
    expect(held.map(({ data, tag, counts }) => [data.name, tag.input, counts.seen])).toEqual([
      ["a", "a:1", 2],
      ["b", "b:1", 2],
    ])
  }),
)

it.effect("takes objects that are nested as deeply as the server allows", () =>
  Effect.gen(function* () {
    const nested = `${'{"a":'.repeat(9990)}1${"}".repeat(9990)}`
    const listed = page(["a", "b"].map((name) => object(name, 1, { spec: "nested" })))
    const server = scriptedWatch({ list: () => ({ body: listed.body.replaceAll('"nested"', nested) }) })
    let { spec } = yield* (yield* server.provide(informer(ConfigMap))).get("b")
    while (spec.a !== 1) spec = spec.a
    expect(Object.isFrozen(spec)).toBe(true)
  }),
)
