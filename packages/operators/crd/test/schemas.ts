import { Crd } from "@kubeverb/crd"
import { Schema as S } from "effect"
import * as fc from "fast-check"

const pattern = (source: string) => {
  try {
    return S.String.check(S.isPattern(new RegExp(source)))
  } catch {
    return S.String
  }
}

const parts = [
  "a",
  "\\",
  "[",
  "]",
  "^",
  "(",
  ")",
  "{",
  "}",
  "?",
  "=",
  "*",
  "-",
  "u",
  "1",
  ",",
  ":",
  "x",
  "\\d",
  "{2}",
  "(?<n>a)",
]

/** Schemas of every sort, many of which a CRD cannot express. */
export const { schemas } = fc.letrec<{ schemas: S.Top }>((tie) => ({
  schemas: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(S.String, S.Int, S.Number, S.Boolean, S.Null, S.Unknown, S.Date, S.Literal("a"), S.Literal(1)),
    fc.constantFrom(S.Trimmed, S.String.annotate({ description: "d", default: "a" }), S.Union([S.Int, S.String])),
    fc.string({ unit: fc.constantFrom(...parts), maxLength: 6 }).map(pattern),
    tie("schemas").map((item) => S.Array(item)),
    tie("schemas").map((item) => S.NullOr(item)),
    tie("schemas").map((item) => Crd.listSet(item)),
    tie("schemas").map((a) => Crd.listMap(S.Struct({ a }), ["a"])),
    tie("schemas").map((value) => S.Record(S.String, value)),
    fc.array(tie("schemas"), { maxLength: 3 }).map((members) => S.Union(members)),
    fc.array(tie("schemas"), { maxLength: 2 }).map((items) => S.Tuple(items)),
    fc.dictionary(fc.constantFrom("a", "metadata", "__proto__"), tie("schemas")).map((fields) => S.Struct(fields)),
  ),
}))
