import { describe, expect, it } from "@effect/vitest"
import { ManifestError, parse } from "@kubeverb/manifest"
import { Effect } from "effect"
import * as fc from "fast-check"
import { stringify } from "yaml"
import { head, read, refused, thing } from "./dialect.ts"

const objectsOf = (text: string) => Effect.runSync(parse(text, { refuseEmpty: false }))
const errorOf = (text: string) => Effect.runSync(Effect.flip(parse(text, { source: "app.yaml" })))

it.each(read)("reads %s", (_name, text, objects) => {
  expect(objectsOf(text)).toEqual(objects)
})

const lossy: typeof refused = [
  ["two objects with no separator", head + head, 5, /no "---" before it/],
  ["an object after an end marker", `${head}...\n${head}`, 5, /ignores what follows/],
  ["binary that is not text", `${head}spec: !!binary /w==`, 4, /cannot be read as/],
  ["a line separator in a comment", `${head}# a\u2028spec: 1`, 4, /ambiguous/],
  ["a key twice with two values", `${head}spec:\n  a: [1]\n  a: [2]`, 6, /"a" is there twice/],
  [
    "the same in JSON",
    `${head}---\n{"kind": "A", "apiVersion": "v1",\n"a": {"b": 1,\n"b": 2}}`,
    7,
    /"b" is there twice/,
  ],
  ["two spellings of one key", `${head}spec: {on: 1, yes: 2}`, 4, /"true" is there twice/],
  ["a merge that overwrites a key", `${head}a: &a {b: 1}\nspec: {b: 2, <<: *a}`, 5, /"b" is overwritten/],
  ["a password that starts with !", `${head}spec:\n  password: !Xk29fq\n`, 5, /^[^X]*starts with "!"[^X]*$/],
  ["a tag before text", `${head}spec: !vault abc`, 4, /starts with "!"/],
  ["a tag before a list", `${head}spec: !reset [a]`, 4, /starts with "!"/],
  ["a password that starts with &", `${head}spec:\n  password: &Xk29fq\n`, 5, /^[^X]*starts with "&"[^X]*$/],
  ["no apiVersion", "kind: Pod", 1, /no apiVersion/],
]

it.each([...refused, ...lossy])("refuses %s, with the file and the line", (_name, text, line, problem) => {
  const error = errorOf(text)
  expect(error).toBeInstanceOf(ManifestError)
  expect(error).toMatchObject({ source: "app.yaml", line, message: expect.stringMatching(problem) })
  expect(error.message.startsWith(`app.yaml:${line}: `)).toBe(true)
})

it.each(["", "\n", "\ufeff", "# nothing", "---", "apiVersion: v1\nkind: List\nitems:"])(
  "finds no object in %j, which is an error unless it is expected",
  (text) => {
    expect(objectsOf(text)).toEqual([])
    expect(errorOf(text)).toMatchObject({ empty: true, message: "app.yaml holds no objects" })
  },
)

it("keeps an object that has items and is no list", () => {
  expect(objectsOf(`${head}items: []`)).toEqual([{ ...thing(), items: [] }])
})

it("reads files that were joined with their byte order marks, or that end lines with CR alone", () => {
  expect(objectsOf(`\ufeff---\n${head}\ufeff---\n${head}`)).toEqual([thing(), thing()])
  expect(objectsOf(`${head}---\n${head}`.replaceAll("\n", "\r"))).toEqual([thing(), thing()])
})

it("keeps every digit of an int64", () => {
  const spec = "[9007199254740991,9007199254740993,9223372036854775807,-9223372036854775808]"
  for (const text of [`${head}spec: ${spec}`, `{"apiVersion":"v1","kind":"Thing","spec":${spec}}`]) {
    expect(JSON.stringify(objectsOf(text)[0]!.spec)).toBe(spec)
  }
})

it("gives each alias a copy of its own", () => {
  const [object] = objectsOf(`${head}a: &a {list: [1]}\nb: *a`)
  expect(object!.b).toEqual(object!.a)
  expect(object!.b.list).not.toBe(object!.a.list)
})

it("reads a map of 50,000 keys and as many aliases", () => {
  const keys = Array.from({ length: 50_000 }, (_, index) => `  k${index}: *a\n`)
  expect(Object.values(objectsOf(`${head}a: &a 1\nspec:\n${keys.join("")}`)[0]!.spec)).toEqual(keys.map(() => 1))
})

describe("limits", () => {
  const nested = (depth: number) => "[".repeat(depth - 1) + "]".repeat(depth - 1)

  it.each([
    ["YAML", (depth: number) => `${head}spec: ${nested(depth)}`],
    ["block YAML", (depth: number) => `${head}spec:\n${"- ".repeat(depth - 1)}a`],
    ["JSON", (depth: number) => `{"apiVersion":"v1","kind":"Thing","spec":${nested(depth)}}`],
    ["aliases", (depth: number) => `${head}a: &a ${nested(100)}\nb: ${nested(depth - 99).replace("]", "*a]")}`],
  ])("nesting in %s", (_name, text) => {
    expect(objectsOf(text(200))).toHaveLength(1)
    for (const depth of [201, 100_000]) expect(errorOf(text(depth)).message).toMatch(/limit of 200/)
  })

  it("size", () => {
    expect(errorOf(" ".repeat(64 * 2 ** 20 + 1)).message).toBe("app.yaml: it is larger than the limit of 64 MiB")
  })

  it("tokens", () => {
    expect(errorOf(head + "\n".repeat(1_000_000)).message).toMatch(/limit of 1000000 tokens/)
  })

  it("what aliases add, over all the documents of a file", () => {
    const copies = (count: number) => `${head}a: &a ${"x".repeat(2 ** 20 - 16)}\nb: [${"*a, ".repeat(count)}]\n`
    expect(objectsOf(copies(16))).toHaveLength(1)
    expect(errorOf(`${copies(16)}---\n${copies(1)}`).message).toMatch(/:11: aliases add more than the limit of 16 MiB/)
  })

  it.each(["[*N, *N, *N]", "{<<: [*N, *N, *N]}"])("aliases that multiply, as in %s", (form) => {
    const levels = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} ${form.replaceAll("N", `a${n}`)}\n`)
    expect(errorOf(`${head}a0: &a0 {}\n${levels.join("")}`).message).toMatch(/aliases add more/)
  })
})

describe("properties", () => {
  it("any value comes back from JSON and from YAML", () =>
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const object = JSON.parse(JSON.stringify(thing([value])))
        for (const text of [
          JSON.stringify(object),
          stringify(object, { defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "QUOTE_DOUBLE" }),
        ]) {
          expect(JSON.stringify(objectsOf(text))).toBe(JSON.stringify([object]))
        }
      }),
      { seed: 1, numRuns: 300 },
    ))

  it("no error quotes a value", () => {
    const marks = fc.string({ unit: fc.constantFrom(..."*&!|>%@`\\\"'{}[],:#-?<xu ".split("")), maxLength: 3 })
    return fc.assert(
      fc.property(marks, marks, fc.constantFrom("", '"'), (before, after, quote) => {
        const text = `${head}stringData:\n  password: ${quote}${before}hunter2${after}${quote}\n`
        expect(Effect.runSync(Effect.match(parse(text), { onFailure: String, onSuccess: () => "" }))).not.toMatch(/hu/)
      }),
      { seed: 1, numRuns: 5000 },
    )
  })

  it("no text gives a defect", () => {
    const pieces = [
      "\n",
      "  ",
      "- ",
      ": ",
      "? ",
      "---",
      "...",
      "&a ",
      "*a",
      "<<",
      "!!int ",
      "!!omap ",
      "!!set ",
      "!",
      "%TAG ",
      "%YAML 1.2",
      "|",
      ">-",
      "\t",
      "\r",
    ]
    const piece = fc.oneof(
      fc.constantFrom(head, "kind", "List", "items", "0b", "1e9", ...pieces, ...`{}[],"'#\\`.split("")),
      fc.string({ unit: "binary", maxLength: 2 }),
    )
    return fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (parts) => {
        const outcome = Effect.runSync(Effect.catch(parse(parts.join(""), { refuseEmpty: false }), Effect.succeed))
        expect(Array.isArray(outcome) || outcome.line! >= 1).toBe(true)
      }),
      { seed: 1, numRuns: 3000 },
    )
  })
})
