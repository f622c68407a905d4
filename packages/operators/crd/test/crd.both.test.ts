import { expect } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { Kind, LargeIntegers } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get, getOption, list, replace, scale } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Effect, Option, Result, Schema as S } from "effect"

const define = (options) =>
  Crd.make({
    group: `${unique("crd")}.example.com`,
    version: "v1",
    kind: "Widget",
    plural: "widgets",
    scope: "Namespaced",
    ...options,
  })

const pattern = (expression: RegExp) => S.String.check(S.isPattern(expression))
const Source = S.Union([
  S.Struct({ type: S.Literal("git"), url: S.String }),
  S.Struct({ type: S.Literal("image"), image: S.String, pull: S.optionalKey(S.Boolean) }),
])

// A schema, values that it accepts, and values that it refuses.
const cases = {
  text: [S.String.check(S.isBetweenLength(3, 4)), ["abc"], ["ab", "abcde", 1]],
  pattern: [pattern(/^[a-c[:]+\/\u00e9\d{2}$/i), ["A[:/é12"], ["d/é12", "a/e12"]],
  script: [pattern(/^\p{Script=Greek}\p{Lu}$/u), ["αB"], ["aB"]],
  twoPatterns: [S.String.check(S.isStartingWith("a."), S.isEndingWith("z")), ["a.z"], ["abz", "a.y"]],
  template: [S.TemplateLiteral(["v", S.Int, "-", S.Literals(["a", "b"])]), ["v1-a"], ["v1-c", "x"]],
  uuid: [S.String.check(S.isUUID(4)), ["9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d"], ["9b1deb4d"]],
  int: [S.Int.check(S.isGreaterThan(0), S.isMultipleOf(2)), [2, 2 ** 40], [0, 3, 2.5, "2", 2 ** 60]],
  int32: [S.Number.check(S.isInt32()), [-5], [2 ** 31]],
  float: [S.Number, [1.5, 1], ["NaN"]],
  literals: [S.Literals(["a", "b"]), ["a"], ["c"]],
  enumeration: [S.Enum({ One: 1, Two: 2 }), [2], [3]],
  nullable: [S.NullOr(S.String), [null, "a"], [1]],
  nullableLiterals: [S.NullOr(S.Literals(["a", "b"])), [null, "a"], ["c"]],
  intOrString: [S.Union([S.Int.check(S.isGreaterThan(0)), pattern(/%$/)]), [1, "5%"], [0, "5", true, 1.5]],
  mixedLiterals: [S.Literals([1, "auto"]), [1, "auto"], [2, "x"]],
  textOrLiteral: [S.Union([S.Literal("*"), pattern(/^a+$/)]), ["*", "aa"], ["b"]],
  nonEmpty: [S.NonEmptyArray(S.String), [["a"]], [[], [1]]],
  pair: [S.Tuple([S.Number, S.Number]), [[1, 2]], [[1], [1, 2, 3]]],
  unique: [S.UniqueArray(S.String), [["a", "b"]], [["a", "a"]]],
  record: [S.Record(S.String, S.Int).check(S.isMaxProperties(1)), [{ a: 1 }], [{ a: "1" }, { a: 1, b: 2 }]],
  open: [S.StructWithRest(S.Struct({ a: S.Int }), [S.Record(S.String, S.Unknown)]), [{ a: 1, b: [{}] }], [{ b: 1 }]],
  anything: [S.Unknown, [null, 1, { a: [null] }], []],
  json: [S.JsonObject, [{ a: { b: 1 } }], [1]],
  tagged: [
    Source,
    [
      { type: "git", url: "u" },
      { type: "image", image: "i" },
    ],
    [
      { type: "git", image: "i" },
      { type: "x", url: "u" },
    ],
  ],
  either: [
    S.Union([S.Struct({ a: S.Int }), S.Struct({ b: S.Int })], { mode: "oneOf" }),
    [{ a: 1 }],
    [{}, { a: 1, b: 1 }],
  ],
  encoded: [S.toEncoded(S.DateTimeUtcFromString), ["2030-01-01T00:00:00Z"], [1]],
  constructor: [S.suspend(() => S.Boolean), [true], ["true"]],
}

onCluster("the server and the Schema accept the same values", function* () {
  const fields = Object.entries(cases).map(([name, [schema]]) => [name, S.optional(schema)])
  const Widget = define({ spec: S.Struct(Object.fromEntries(fields)) })
  yield* Crd.install(Widget)
  for (const [name, [schema, good, bad]] of Object.entries(cases)) {
    for (const value of [...good, ...bad]) {
      const spec = { [name]: value }
      const sent = yield* Effect.result(
        apply(
          Widget,
          { metadata: { name: "w" }, spec: LargeIntegers.parseExactly(JSON.stringify(spec)) },
          { dryRun: true },
        ),
      )
      const outcome = Result.match(sent, {
        onSuccess: (widget) => widget.spec,
        onFailure: ({ code }) => (code >= 400 ? "refused" : code),
      })
      expect.soft(outcome, JSON.stringify(spec)).toEqual(good.includes(value) ? spec : "refused")
      expect.soft(S.is(schema)(value), JSON.stringify(spec)).toBe(good.includes(value))
    }
  }
})

onCluster("partial applies and status patches add up, and keyed lists and sets are shared", function* () {
  const Widget = define({
    shortNames: [unique("w")],
    categories: ["things"],
    selectableFields: [".spec.image"],
    printerColumns: [{ name: "Image", type: "string", jsonPath: ".spec.image" }],
    scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" },
    spec: S.Struct({
      image: S.String,
      replicas: S.Int.annotate({ default: 1 }),
      ports: Crd.listMap(S.Struct({ port: S.Int, protocol: S.String.annotate({ default: "TCP" }) }), [
        "port",
        "protocol",
      ]),
      tags: Crd.listSet(S.String),
    }),
    status: S.Struct({ phase: S.String, replicas: S.Int, conditions: Crd.Conditions }),
  })
  const stored = yield* Crd.install(Widget)
  expect(stored.status.acceptedNames.categories).toEqual(["things"])
  const metadata = { name: "w" }
  yield* apply(Widget, { metadata, spec: { image: "a", ports: [{ port: 80 }], tags: ["x"] } })
  yield* apply(Widget, { metadata, spec: { ports: [{ port: 81 }], tags: ["y"] } }, { fieldManager: "other" })
  yield* patchStatus(Widget, { metadata, status: { phase: "Up" } })
  yield* setCondition(Widget, "w", { type: "Ready", status: "True", reason: "Up" })
  yield* scale(Widget, "w", 3)
  const [widget] = yield* list(Widget, { fields: { "spec.image": "a" } })
  expect(widget.spec).toEqual({
    image: "a",
    replicas: 3,
    ports: [80, 81].map((port) => ({ port, protocol: "TCP" })),
    tags: ["x", "y"],
  })
  expect(widget.status).toMatchObject({ phase: "Up", conditions: [{ type: "Ready", status: "True" }] })
})

onCluster("a spec that needs nothing can be left out, and gets its defaults", function* () {
  const spec = S.Struct({
    size: S.Int.annotate({ default: 2 }),
    note: S.optionalKey(S.String.annotate({ default: "n" })),
  })
  const Widget = define({ scope: "Cluster", spec })
  yield* Crd.install(Widget)
  expect((yield* apply(Widget, { metadata: { name: "w" } })).spec).toEqual({ size: 2, note: "n" })
})

onCluster("answers are checked, and keep the fields that the Schema does not know", function* () {
  const Newer = define({ spec: S.Struct({ size: S.Unknown, added: S.String }) })
  const Older = define({ group: Kind.group(Newer), spec: S.Struct({ size: S.Int }) })
  yield* Crd.install(Newer)
  yield* apply(Newer, { metadata: { name: "good" }, spec: { size: 1, added: "kept" } })
  yield* apply(Newer, { metadata: { name: "bad" }, spec: { size: "big", added: "kept" } })
  expect((yield* replace(Older, yield* get(Older, "good"))).spec).toEqual({ size: 1, added: "kept" })
  const error = yield* Effect.flip(get(Older, "bad"))
  expect(error.reason._tag).toBe("Decode")
  expect(error.message).toMatch(/Widget \S+\/bad: .*"spec".*"size"/)
})

onCluster("a filter's CEL rule is installed", function* () {
  const rules = [{ rule: "self.min <= self.max", message: "min is above max" }]
  const ordered = S.makeFilter(({ min, max }) => min <= max, { "x-kubernetes-validations": rules })
  const Widget = define({ spec: S.Struct({ min: S.Int, max: S.Int }).check(ordered) })
  const stored = yield* Crd.install(Widget)
  expect(stored.spec.versions[0].schema.openAPIV3Schema.properties.spec["x-kubernetes-validations"]).toEqual(rules)
  const error = yield* Effect.flip(create(Widget, { metadata: { name: "w" }, spec: { min: 2, max: 1 } }))
  expect(error.reason._tag).toBe("Invalid")
})

onCluster("install can be repeated, and a dry run stores nothing", function* () {
  const Widget = define({ spec: S.Struct({}) })
  yield* Crd.install(Widget, { dryRun: true })
  expect(yield* getOption(CustomResourceDefinition, Widget.definition.metadata.name)).toEqual(Option.none())
  const first = yield* Crd.install(Widget)
  expect((yield* Crd.install(Widget)).metadata.generation).toBe(first.metadata.generation)
  expect((yield* applyManifest({ ...Kind.of(Widget), metadata: { name: "w" } })).spec).toEqual({})
})

onCluster("install says so when another CRD has the kind's name, until that is mended", function* () {
  const Widget = define({ spec: S.Struct({}) })
  yield* Crd.install(Widget)
  const error = yield* Effect.flip(
    Crd.install(define({ group: Kind.group(Widget), plural: "others", spec: S.Struct({}) })),
  )
  expect(error.reason._tag).toBe("Conflict")
  expect(error.message).toMatch(/already in use/)
  const Mended = define({ group: Kind.group(Widget), kind: "Other", plural: "others", spec: S.Struct({}) })
  expect((yield* Crd.install(Mended)).status.acceptedNames.kind).toBe("Other")
})
