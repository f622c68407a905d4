// The copies of an object share their managedFields, and a write's response shares its text with the watches.
import { it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { get, Patch, patch, replace } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Mock, MockCluster } from "@kubeverb/transport-mock"
import { Effect, Random, Stream } from "effect"
import { expect } from "vitest"

const pick = <A>(choices: ReadonlyArray<A>) =>
  Effect.map(Random.nextIntBetween(0, choices.length, { halfOpen: true }), (at) => choices[at]!)

const randomWrite = Effect.gen(function* () {
  const fieldManager = yield* pick(["ada", "alan", "grace"])
  const key = yield* pick(["a", "b", "c"])
  const value = yield* pick(["1", "2"])
  const metadata = { name: "page", labels: yield* pick([{}, { [key]: value }]) }
  return yield* yield* pick([
    apply(ConfigMap, { metadata, data: { [key]: value } }, { fieldManager, force: true }),
    patch(ConfigMap, "page", Patch.merge({ data: { [key]: yield* pick([value, null]) } }), { fieldManager }),
  ])
})

it.effect.each([1, 2, 3])("with seed %i, that shows nothing that decoding and encoding anew would not", (seed) =>
  Effect.gen(function* () {
    const cluster = yield* MockCluster
    const stored: Array<{ object: unknown; text: string }> = []
    yield* cluster.onChange((_, object) => stored.push({ object, text: JSON.stringify(object) }))
    const query = { watch: "true", fieldSelector: "metadata.name=page" }
    const { body } = yield* cluster.serve({ method: "GET", path: "/api/v1/namespaces/default/configmaps", query })
    yield* apply(ConfigMap, { metadata: { name: "page" } })
    for (let count = 0; count < 60; count++) {
      const written = yield* randomWrite
      expect(yield* get(ConfigMap, "page")).toEqual(written)
      // What a client sends is decoded in full.
      expect(yield* replace(ConfigMap, written)).toEqual(written)
    }
    const texts = stored.map(({ text }) => text)
    const lines = Stream.splitLines(Stream.decodeText(body as Stream.Stream<Uint8Array>))
    const events = yield* Stream.runCollect(Stream.take(lines, texts.length))
    expect(events.map((line) => JSON.stringify(JSON.parse(line).object))).toEqual(texts)
    expect(stored.map(({ object }) => JSON.stringify(object))).toEqual(texts)
  }).pipe(Effect.provide(Mock.layer()), Random.withSeed(seed)),
)
