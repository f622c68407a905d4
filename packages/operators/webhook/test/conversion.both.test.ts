import { expect, it } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { create, get, list } from "@kubeverb/crud"
import { checkRoundTrips, serveWebhooks } from "@kubeverb/operator-testing"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { waitFor } from "@kubeverb/watch"
import { Admission, Conversion } from "@kubeverb/webhook"
import { Effect, Logger, Schema as S } from "effect"

const rename =
  (from, to) =>
  ({ spec }) => {
    if (spec?.[from] === 13) throw new Error("unlucky")
    return { spec: { [to]: spec?.[from] }, metadata: { name: "ignored" } }
  }

const define = () => {
  const names = { group: `${unique("g")}.example.com`, kind: "Widget", plural: "widgets", scope: "Namespaced" }
  const [V1, V2, V3] = ["a", "b", "c"].map((field, index) =>
    Crd.make({ ...names, version: `v${index + 1}`, spec: S.Struct({ [field]: S.Int }) }),
  )
  const Two = Crd.addVersion(V2, V1, { toStorage: rename("a", "b"), fromStorage: rename("b", "a") })
  return { V1, V2, V3, Widget: Crd.addVersion(Two, V3, { toStorage: rename("c", "b"), fromStorage: rename("b", "c") }) }
}

const serve = (...webhooks) => serveWebhooks({ name: unique("set"), webhooks }).pipe(Effect.provide(Logger.layer([])))

onCluster("objects are written and read in any version, through the storage version", function* () {
  const { V1, V3, Widget } = define()
  const seen = []
  const double = Admission.mutate(
    V3,
    ({ object }) => (seen.push(object.spec.c), { ...object, spec: { c: object.spec.c * 2 } }),
  )
  yield* serve(Conversion.make(Widget), double)
  expect((yield* create(V1, { metadata: { name: "w", labels: { l: "1" } }, spec: { a: 1 } })).spec).toEqual({ a: 2 })
  expect(seen).toEqual([1])
  // The definition's placeholder must not replace the address in the cluster.
  yield* Crd.install(Widget)
  expect(yield* get(Widget, "w")).toMatchObject({ metadata: { name: "w", labels: { l: "1" } }, spec: { b: 2 } })
  expect((yield* list(V3)).map(({ spec }) => spec)).toEqual([{ c: 2 }])
  expect((yield* waitFor(V1, "w", () => true)).spec).toEqual({ a: 2 })
})

onCluster("a conversion that throws fails the request, and names the object", function* () {
  const { V1, Widget } = define()
  yield* serve(Conversion.make(Widget))
  const { code, message } = yield* Effect.flip(create(V1, { metadata: { name: "w" }, spec: { a: 13 } }))
  expect([code, message]).toEqual([
    500,
    expect.stringMatching(
      /conversion webhook for .*v1, Kind=Widget failed: cannot convert Widget .*w to .*v2: unlucky/,
    ),
  ])
})

onCluster("objects of an old storage version are converted and migrated", function* () {
  const { V1, V2, Widget } = define()
  yield* Crd.install(V1)
  yield* create(V1, { metadata: { name: "w" }, spec: { a: 7 } })
  yield* serve(Conversion.make(Widget))
  expect(yield* Crd.migrate(Widget)).toEqual({ objects: 1, removedVersions: ["v1"] })
  yield* Crd.install(V2, { dropVersions: ["v1", "v3"] })
  expect((yield* get(V2, "w")).spec).toEqual({ b: 7 })
})

it.effect("checkRoundTrips finds a lost field, an invalid result, and a function that needs every field", () =>
  Effect.gen(function* () {
    const { V1, V2 } = define()
    const problemOf = (toStorage, fromStorage = ({ spec }) => ({ spec: { a: spec?.b } })) =>
      Effect.match(checkRoundTrips(Crd.addVersion(V2, V1, { toStorage, fromStorage })), {
        onFailure: ({ message }) => message,
        onSuccess: () => "none",
      })
    expect(yield* problemOf(({ spec }) => ({ spec: { b: spec?.a } }))).toBe("none")
    expect(yield* problemOf(({ spec }) => ({ spec: { b: Math.min(spec?.a, 9) } }))).toMatch(
      /"a":10.*came back as.*"a":9/,
    )
    expect(yield* problemOf(({ spec }) => ({ spec: { misspelt: spec?.a } }))).toContain("not valid there")
    expect(yield* problemOf(({ spec }) => ({ spec: { b: spec.a } }))).toContain("a part of an object")
  }),
)
