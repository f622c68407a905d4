import { assert, describe, expect, it } from "@effect/vitest"
import { Crd, CrdError } from "@kubeverb/crd"
import { Schema as S } from "effect"
import * as fc from "fast-check"
import { schemas } from "./schemas.ts"

const names = { group: "example.com", version: "v1", kind: "Widget", plural: "widgets", scope: "Namespaced" } as const
const withField = (field) => Crd.make({ ...names, spec: S.Struct({ field }) })
const rootOf = (crd) => crd.definition.spec.versions[0].schema.openAPIV3Schema
const propsOf = (field) => rootOf(withField(field)).properties.spec.properties.field
const refusal = (make: () => unknown) => {
  try {
    make()
  } catch (error) {
    assert.instanceOf(error, CrdError)
    return error
  }
  throw new Error("It was not refused")
}
const nested = (depth: number) => (depth === 0 ? S.String : S.Array(nested(depth - 1)))

describe("the definition", () => {
  it("has the names, columns and subresources", () => {
    const printerColumns = [{ name: "Size", type: "string", jsonPath: ".spec.size" }] as const
    const crd = Crd.make({
      ...names,
      shortNames: ["wd"],
      printerColumns,
      spec: S.Struct({ size: S.String }),
      status: S.Struct({ ready: S.Boolean }),
    })
    expect(crd).toMatchObject({ apiVersion: "example.com/v1", kind: "Widget", plural: "widgets", scope: "Namespaced" })
    const spec = { type: "object", properties: { size: { type: "string" } }, required: ["size"] }
    const status = { type: "object", properties: { ready: { type: "boolean" } } }
    expect(crd.definition).toStrictEqual({
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "widgets.example.com" },
      spec: {
        group: "example.com",
        scope: "Namespaced",
        names: { kind: "Widget", listKind: "WidgetList", plural: "widgets", singular: "widget", shortNames: ["wd"] },
        versions: [
          {
            name: "v1",
            served: true,
            storage: true,
            subresources: { status: {} },
            additionalPrinterColumns: printerColumns,
            schema: { openAPIV3Schema: { type: "object", required: ["spec"], properties: { spec, status } } },
          },
        ],
      },
    })
  })

  it("has no status subresource without a status", () => {
    expect(withField(S.String).definition.spec.versions[0]).not.toHaveProperty("subresources")
  })

  it("keeps annotations, whether they are on the schema, a filter or the key", () => {
    const field = S.String.annotate({ title: "T" })
      .check(S.isMinLength(4))
      .annotate({ description: "D" })
      .check(S.isMaxLength(9), S.isMinLength(2))
      .annotateKey({ default: "four" })
    expect(propsOf(field)).toEqual({
      type: "string",
      title: "T",
      description: "D",
      default: "four",
      minLength: 4,
      maxLength: 9,
    })
  })

  it("keeps the tighter of two bounds", () => {
    const field = S.Int.check(
      S.isGreaterThanOrEqualTo(0),
      S.isGreaterThan(0),
      S.isLessThan(20),
      S.isLessThanOrEqualTo(9),
    )
    expect(propsOf(field)).toEqual({ type: "integer", minimum: 0, exclusiveMinimum: true, maximum: 9 })
  })
})

describe("what a CRD cannot express is refused, with its path", () => {
  const Tree = S.Struct({ children: S.Array(S.suspend(() => Tree)) })
  const endless = () => S.Array(S.suspend(endless))
  class Person extends S.Class<Person>("Person")({ name: S.String }) {}
  it.each([
    ["a transformation", S.Struct({ n: S.FiniteFromString }), "spec.field.n", /toEncoded/],
    ["a class", Person, "spec.field", /toEncoded/],
    ["a Date", S.Array(S.Date), "spec.field[]", /not JSON/],
    ["a bigint", S.Record(S.String, S.BigInt), "spec.field.*", /BigInt/],
    ["recursion", Tree, "spec.field.children[]", /recursive/],
    ["a mixed tuple", S.Tuple([S.String, S.Int]), "spec.field", /tuple/],
    ["a mixed union", S.Union([S.String, S.Boolean]), "spec.field", /boolean \| string/],
    ["a float or a string", S.Union([S.String, S.Number]), "spec.field", /Schema.Int/],
    ["a string or a list", S.Union([S.String, S.Array(S.String)]), "spec.field", /union/],
    ["members that disagree", S.Union([S.Struct({ a: S.String }), S.Struct({ a: S.Int })]), "spec.field.a", /shared/],
    ["null alone", S.Null, "spec.field", /Null/],
    ["constrained keys", S.Record(S.NonEmptyString, S.String), "spec.field", /keys/],
    ["a filter with no rule", S.String.check(S.makeFilter((text) => text !== "x")), "spec.field", /CEL/],
    ["a lookahead", S.String.check(S.isPattern(/^(?!x)/)), "spec.field", /lookahead/],
    ["a backreference", S.String.check(S.isPattern(/(a)\1/)), "spec.field", /\\1/],
    ["a long repeat", S.String.check(S.isPattern(/a{1,1001}/)), "spec.field", /1000/],
    ["an optional key", Crd.listMap(S.Struct({ k: S.optionalKey(S.String) }), ["k"]), "spec.field[].k", /required/],
    ["a set of objects", Crd.listSet(S.Struct({ k: S.String })), "spec.field", /listMap/],
    ["a wrong default", S.Int.annotate({ default: 1.5 }), "spec.field", /default/],
    ["a misspelt marker", S.String.annotate({ "x-kubernetes-validation": [] }), "spec.field", /annotation/],
    ["an odd name", S.Struct({ "a.b": S.Symbol }), 'spec.field["a.b"]', /Symbol/],
  ])("%s", (_, field, path, message) => {
    expect(refusal(() => withField(field))).toMatchObject({ path, message: expect.stringMatching(message) })
  })

  it("nesting past 64 levels", () => {
    expect(propsOf(nested(63)).type).toBe("array")
    expect(refusal(() => withField(nested(64))).message).toMatch(/64 levels/)
    expect(refusal(() => withField(endless())).message).toMatch(/64 levels/)
  })

  it.each([
    { group: "nodot" },
    { version: "V1" },
    { kind: "a b" },
    { plural: "Widgets" },
    { scope: "Global" },
    { spec: S.String },
    { spec: undefined },
    { status: {} },
  ])("the option %o", (option) => {
    expect(refusal(() => Crd.make({ ...names, spec: S.Struct({}), ...option } as never)).path).toBe(
      Object.keys(option)[0],
    )
  })

  it("an option of another name", () => {
    const options = { ...names, spec: S.Struct({}), additionalPrinterColumns: [] }
    expect(refusal(() => Crd.make(options)).message).toMatch(/Did you mean "printerColumns"/)
  })
})

it("any schema gives plain JSON or a CrdError", async () => {
  const outcomes = new Set()
  const property = fc.property(schemas, (field) => {
    try {
      outcomes.add(typeof propsOf(field))
    } catch (error) {
      outcomes.add(error instanceof CrdError ? "refused" : error)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
  expect(outcomes).toEqual(new Set(["object", "refused"]))
})
