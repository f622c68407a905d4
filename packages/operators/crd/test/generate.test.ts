import { stripTypeScriptTypes } from "node:module"
import { runInNewContext } from "node:vm"
import { expect, it } from "@effect/vitest"
import { generate } from "@kubeverb/crd"
import { Effect, Result } from "effect"
import * as fc from "fast-check"
import { definitionOf, project } from "./modules.ts"

const run = (definition: unknown) => Effect.runSync(Effect.result(generate(definition)))
const modules = (definition: unknown) => Result.getOrThrow(run(definition))
const object = (properties: object, more = {}) => ({ type: "object", properties, ...more })
const string = { type: "string" }
const user = project()

const awkward = [
  "*/ globalThis.ran = true /*",
  '"; globalThis.ran = true; "',
  "${globalThis.ran = true}`",
  "a\u2028globalThis.ran = true\u2029\r//",
  "*\u200b/ *\\/ /*/",
  "\n@ts-expect-error",
  "@jsxImportSource x\n//# sourceMappingURL=x",
  "\\",
  "\ud800\u202e\u001b",
  "",
  "__proto__",
  "constructor",
  "toString",
  "class",
  "1",
]

const awkwardSchema = (texts: Array<string>) =>
  object(
    Object.fromEntries(
      texts.map((text) => [
        text,
        object({ value: { type: "string", enum: [text], description: text } }, { description: text }),
      ]),
    ),
    { description: texts.join("") },
  )

it("writes the type, the Schema and the Kind of each served version", () => {
  const definition = definitionOf(
    object({ size: { type: "integer", description: "How big." } }, { description: "A thing.\n\nIn two parts." }),
  )
  const [v1] = definition.spec.versions
  definition.spec.versions.push({ ...v1, name: "v2" }, { ...v1, name: "v0", served: false })
  const generated = modules(definition)
  expect(generated.map(({ path }) => path)).toEqual(["example.com/v1/Widget.ts", "example.com/v2/Widget.ts"])
  expect(generated[0].text).toContain("/**\n * A thing.\n *\n * In two parts.\n */\nexport type Widget = {")
  expect(generated[0].text).toContain("  /** How big. */\n  size?: number\n")
})

it("modules compile under strict, whatever their kinds and fields are called, and type the verbs", async () => {
  const spec = object(
    {
      mode: { type: "array", items: { type: "string", enum: ["a", "b"], nullable: true } },
      port: { "x-kubernetes-int-or-string": true },
      "a-b": object({ x: object({ y: string }) }),
      aB: object({ x: object({ z: string }) }, { "x-kubernetes-preserve-unknown-fields": true }),
      byName: { type: "object", additionalProperties: object({ n: { type: "integer" } }, { required: ["n"] }) },
      template: {
        type: "object",
        "x-kubernetes-embedded-resource": true,
        "x-kubernetes-preserve-unknown-fields": true,
      },
    },
    { required: ["port"] },
  )
  for (const kind of ["Widget", "Schema", "Kind", "Array", "Object", "class", "s", "my-kind"]) {
    user.write(modules(definitionOf(object({ spec }, { required: ["spec"] }), { kind }))[0])
  }
  user.write(modules(definitionOf(awkwardSchema(awkward), { kind: "Awkward" }))[0])
  user.write({
    path: "main.ts",
    text: `import { apply } from "@kubeverb/apply"
      import { Crd } from "@kubeverb/crd"
      import { Effect, Schema } from "effect"
      import { Widget } from "./example.com/v1/Widget.ts"
      apply(Widget, { spec: { mode: ["a", null] } }).pipe(Effect.map((widget): number | string => widget.spec.port))
      // @ts-expect-error
      apply(Widget, { spec: { mode: ["c"] } })
      // @ts-expect-error
      apply(Widget, { spec: { prot: 1 } })
      const spec = Schema.Struct({ id: Schema.String.pipe(Schema.brand("Id")) })
      const Made = Crd.make({ group: "a.b", version: "v1", kind: "M", plural: "ms", scope: "Cluster", spec, status: spec })
      apply(Made, { spec: { id: "a" } }).pipe(Effect.map((made: typeof Made.Type): string => made.status?.id ?? made.spec.id))
      // @ts-expect-error
      apply(Made, { spec: { di: "a" } })`,
  })
  expect(await user.compile()).toBe("")
})

it("awkward text stays data", async () => {
  const exported = await import(user.write(modules(definitionOf(awkwardSchema(awkward), { kind: "Data" }))[0]))
  expect(Object.keys(exported).toSorted()).toEqual(["Data", "DataSchema"])
  expect(globalThis).not.toHaveProperty("ran")
  const head = { apiVersion: "example.com/v1", kind: "Data", metadata: { name: "a" } }
  expect(exported.Data.check(head)).toBeUndefined()
  for (const text of awkward) {
    expect(exported.Data.check({ ...head, [text]: { value: text } })).toBeUndefined()
    expect(exported.Data.check({ ...head, [text]: { value: "other" } })).toMatch(/does not match/)
  }
})

it("any text comes back from the module as the same key and value, and runs nothing", async () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...awkward, "*", "/", "\n"), fc.string({ unit: "binary", maxLength: 1 })),
    maxLength: 4,
  })
  const property = fc.property(text, (name) => {
    fc.pre(!["kind", "metadata", "apiVersion"].includes(name))
    const code = stripTypeScriptTypes(modules(definitionOf(awkwardSchema([name])))[0].text)
    // Each Schema combinator gives back its argument, so the Schema comes out as plain data.
    const context = { s: new Proxy({}, { get: () => (argument) => argument }), crd: { check: () => 0 } }
    const schema = runInNewContext(`${code.replace(/^import .*|^export /gm, "")}; WidgetSchema`, context)
    expect(Object.getOwnPropertyDescriptor(schema, name)?.value.value[0]).toBe(name)
    expect(Object.keys(context)).toEqual(["s", "crd"])
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

it.each([
  [{ group: "../../etc.d" }, "spec.group"],
  [{ group: "a.b\n" }, "spec.group"],
  [{ version: ".." }, "spec.versions[0].name"],
  [{ version: "v1/../.." }, "spec.versions[0].name"],
  [{ kind: "..\\Widget" }, "spec.names.kind"],
  [{ kind: "A = 1; //" }, "spec.names.kind"],
])("refuses the name %o", (names, path) => {
  expect(run(definitionOf({}, names)).failure).toMatchObject({ _tag: "CrdError", path })
})

it("refuses what is not a definition of today's API", () => {
  expect(run({ apiVersion: "v1", kind: "Pod" }).failure.message).toMatch(/"Pod"/)
  expect(run({ ...definitionOf({}), apiVersion: "apiextensions.k8s.io/v1beta1" }).failure.message).toMatch(/v1beta1/)
  expect(run(definitionOf(undefined)).failure.message).toMatch(/openAPIV3Schema: missing/)
  expect(run(definitionOf(object({ a: { type: "strnig" } }))).failure.message).toMatch(/properties.a.type: "strnig"/)
})

it("refuses nesting past 64 levels", () => {
  const nested = (depth: number) => (depth === 0 ? string : object({ a: nested(depth - 1) }))
  expect(modules(definitionOf(nested(64)))).toHaveLength(1)
  expect(run(definitionOf(nested(65))).failure.message).toMatch(/64 levels/)
})

it("any JSON gives modules or a CrdError", async () => {
  const key = fc.constantFrom(
    "type",
    "properties",
    "items",
    "enum",
    "required",
    "nullable",
    "additionalProperties",
    "description",
  )
  const junk = fc.anything({ key, values: [fc.constantFrom("object", "array", "string", null, true, 1)], maxDepth: 5 })
  const inputs = fc.oneof(
    junk,
    junk.map(definitionOf),
    junk.map((spec) => ({ ...definitionOf({}), spec })),
  )
  const property = fc.property(inputs, (input) => {
    const result = run(input)
    expect(Result.isSuccess(result) ? result.success[0].path : result.failure._tag).toMatch(
      /^(example.com\/v1\/Widget.ts|CrdError)$/,
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
