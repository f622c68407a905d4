import { expect, it } from "@effect/vitest"
import { Selector } from "@kubeverb/core"
import { Result } from "effect"
import * as fc from "fast-check"

it("writes every form of requirement", () => {
  const selector = {
    a: "1",
    b: { not: "2" },
    c: { in: ["x", "y"] },
    d: { notIn: ["z"] },
    e: { exists: true },
    f: { exists: false },
  }
  expect(Selector.labels(selector)).toEqual(Result.succeed("a=1,b!=2,c in (x,y),d notin (z),e,!f"))
  expect(Selector.labels("a in (b)")).toEqual(Result.succeed("a in (b)"))
  expect(Selector.fields({ "a.b": "x,y=z\\", c: { not: "" } })).toEqual(Result.succeed("a.b=x\\,y\\=z\\\\,c!="))
})

it.each([
  { a: "a,b=c" },
  { a: undefined },
  { a: 1 },
  { a: {} },
  { a: [] },
  { a: { in: [] } },
  { a: { is: "b" } },
  { "a,b": "c" },
  null,
  new Map([["a", "b"]]),
])("refuses %o, which would match more than it says", (selector) =>
  expect(Result.isFailure(Selector.labels(selector as never))).toBe(true),
)

it("reads an object's own selector, keeping every requirement on a key", () => {
  const matchExpressions = [
    { key: "a", operator: "NotIn", values: ["2"] },
    { key: "b", operator: "DoesNotExist" },
  ]
  const read = (selector: Selector.LabelSelector) => Selector.labels(Selector.fromLabelSelector(selector))
  expect(read({ matchLabels: { a: "1" }, matchExpressions })).toEqual(Result.succeed("a in (1),a notin (2),!b"))
  expect(Result.isFailure(read({ matchExpressions: [{ key: "a", operator: "Near", values: ["1"] }] }))).toBe(true)
  expect(read({ app: "web" })).toEqual(Result.succeed("app=web"))
  expect(read({ matchLabel: { a: "1" }, matchExpressions }).failure).toContain("matchLabel")
  expect(read({ matchExpression: matchExpressions }).failure).toContain("matchExpression")
  expect(read({ matchExpression: [] }).failure).toContain("matchExpression")
})

it("keeps any key and value as one term, or refuses them", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."aaab,=! ()\\\n./".split("")) })
  const property = fc.property(text, text, (key, value) => {
    const label = Selector.labels({ [key]: value })
    if (Result.isSuccess(label)) expect(label.success.split(/[,=!() \n]/)).toEqual([key, value])
    const field = Result.getOrThrow(Selector.fields({ name: value }))
    expect(/^name=((?:[^\\,=]|\\[\\,=])*)$/.exec(field)![1]!.replace(/\\(.)/g, "$1")).toBe(value)
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})

it("takes a label's key only if its prefix is a DNS subdomain", () => {
  const keys = ["a", "example.com/A_b", "a..b/c", "a.-b/c", "A/b", "/a", "a/", "a/b/c", ""]
  expect(keys.filter((key) => Result.isSuccess(Selector.labels({ [key]: "x" })))).toEqual(["a", "example.com/A_b"])
})
