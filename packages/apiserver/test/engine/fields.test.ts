// A client may write `managedFields` itself, so the mock reads FieldsV1 as well as writing it.
import { expect, it } from "@effect/vitest"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import * as fc from "fast-check"
import { configMaps, owners, patch } from "./http.ts"

const name = fc.oneof(fc.string({ unit: "grapheme", maxLength: 3 }), fc.constantFrom("__proto__", ".", "f:", '"'))
const scalar = fc.oneof(name, fc.integer(), fc.boolean())
const step = fc.oneof(
  name.map((it) => `f:${it}`),
  scalar.map((it) => `v:${JSON.stringify(it)}`),
  fc.record({ name, port: scalar }, { noNullPrototype: true }).map((it) => `k:${JSON.stringify(it)}`),
)

const { node } = fc.letrec<{ node: object }>((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constant({}),
    fc
      .tuple(fc.dictionary(step, tie("node"), { minKeys: 1, maxKeys: 3 }), fc.boolean())
      .map(([children, isMember]) => (isMember ? { ".": {}, ...children } : { ...children })),
  ),
}))

const junkStep = fc.oneof(
  step,
  fc.string({ unit: fc.constantFrom(...'f k v i : { } [ ] " . 1 null __proto__'.split(" ")) }),
)
const { junk } = fc.letrec((tie) => ({
  junk: fc.oneof({ maxDepth: 4 }, fc.jsonValue({ maxDepth: 1 }), {
    arbitrary: fc.dictionary(junkStep, tie("junk"), { maxKeys: 3 }),
    weight: 4,
  }),
}))

/** Gives the fields to a manager, and then has another apply over them. */
const afterWriting = (fieldsV1: unknown) =>
  Effect.gen(function* () {
    const { apply, one } = yield* configMaps
    yield* apply("first", { data: { a: "1" } })
    const value = [{ manager: "written", operation: "Apply", apiVersion: "v1", fieldsType: "FieldsV1", fieldsV1 }]
    const written = yield* patch(
      "json",
      one,
      JSON.stringify([{ op: "replace", path: "/metadata/managedFields", value }]),
    )
    return [written, yield* apply("second", { data: { a: "2" } }, "force=true")] as const
  }).pipe(Effect.provide(Mock.layer()), Effect.runPromise)

it("keeps any well-formed set of fields as it was written", async () => {
  const property = fc.property(node, async (fields) => {
    for (const { body } of await afterWriting({ "f:spec": fields })) {
      expect(owners(body)["written"]).toEqual({ "f:spec": fields })
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

it("goes on tracking an object whatever is written as its fields", async () => {
  const property = fc.property(junk, async (fields) => {
    const [written, applied] = await afterWriting(fields)
    expect([written.code, applied.code]).toEqual([200, 200])
    expect(owners(applied.body)["second"]).toEqual({ "f:data": { "f:a": {} } })
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
