// packages/deploy/manifest/test holds the dialect itself to the real kubectl.
import { execFileSync } from "node:child_process"
import { limits, readDocuments, readFirstDocument } from "@kubeverb/yaml/internal"
import * as fc from "fast-check"
import { expect, it } from "vitest"
import { parse } from "yaml"

const inNode = (code: string, ...flags: Array<string>) =>
  execFileSync(process.execPath, [...flags, "--conditions=@kubeverb/source", "--input-type=module", "-e", code], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  }).trim()

it("loads the library on first use, and with no Promise", () => {
  const code = `
    import { createRequire } from "node:module"
    import { readFirstDocument } from "@kubeverb/yaml/internal"
    const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.endsWith("lexer.js"))
    console.log(JSON.stringify([isLoaded(), readFirstDocument("a: 0o644").value, isLoaded()]))`
  expect(JSON.parse(inNode(code))).toEqual([false, { a: 420 }, true])
})

it("reads 8 MB of double-quoted text, in one scalar, within a heap of 96 MB", () => {
  const code = `
    import { readDocuments } from "@kubeverb/yaml/internal"
    const lengthOf = (line) => [...readDocuments('a: "' + line.repeat(2 ** 18) + '"')][0].value.a.length
    console.log(["\\\\n", "\\\\x41"].map((escape) => lengthOf("x".repeat(31) + escape)).join())`
  expect(inNode(code, "--max-old-space-size=96")).toBe(`${2 ** 23},${2 ** 23}`)
})

it("decodes double-quoted text as the library does, wherever a chunk of it ends", () => {
  const parts = [
    "a",
    "é",
    "😀",
    " ",
    "\t",
    "\n ",
    "\n\n ",
    "\\\n  ",
    "\\\\",
    '\\"',
    "\\n",
    "\\ ",
    "\\x41",
    "\\u00e9",
    "\\U0001F600",
  ]
  const property = fc.property(
    fc.integer({ min: 4080, max: 4096 }),
    fc.array(fc.constantFrom(...parts), { maxLength: 20, size: "max" }),
    (start, tail) => {
      const text = `a: "${"x".repeat(start)}${tail.join("")}"\n"b": 1`
      expect(readFirstDocument(text).value).toEqual(parse(text))
    },
  )
  return fc.assert(property, { seed: 1, numRuns: 300 })
})

it("takes a quotation mark at the start of a block scalar for text", () => {
  expect(readFirstDocument('|\n"a\\q"\n').value).toBe('"a\\q"\n')
})

it("lists repeated keys, but not those that a merge brings", () => {
  expect(readFirstDocument("<<: {a: 1}\na: 2\nb: {c: 1, c: 2}").duplicateKeys).toEqual(["c"])
})

it("counts each line of a scalar as a token", () => {
  expect(() => readFirstDocument(`a: |\n${" x\n".repeat(limits.tokens)}`)).toThrow(/limit of 1000000 tokens/)
})

it("counts values over all the documents of a text", () => {
  const half = `{"a":[${"0,".repeat(limits.values / 2 - 2)}0]}\n---\n`
  expect([...readDocuments(half + half)]).toHaveLength(2)
  expect(() => [...readDocuments(`${half + half}a: 1`)]).toThrow(expect.objectContaining({ limit: "values", line: 5 }))
})

it("reads brackets and quotes that are not indented, and what follows them at any depth", () => {
  const text = `a:\n  - b: [\n1, {c:\nd\ne}]\n    "f": |2\n       g\n    'h': 'i''\nj'\n    k: l\n      m\n  - "n\no"\np: q`
  expect(readFirstDocument(text).value).toEqual({
    a: [{ b: [1, { c: "d e" }], f: " g\n", h: "i' j", k: "l m" }, "n o"],
    p: "q",
  })
})

it("refuses text after an explicit key, and does not drop it", () => {
  expect(() => readFirstDocument("? 'a'\n b\nc: 1")).toThrow(/needs ":" before it/)
  expect(readFirstDocument("? a\n: b\n? c").value).toEqual({ a: "b", c: null })
})
