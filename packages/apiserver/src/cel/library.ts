// What is taken from the CEL library: its parser, and its arithmetic, conversions and calendar. Its checker and its
// evaluator know nothing of schemas or cost, so the tree that it parses is checked and walked here.
import type { ASTNode, Environment, ParseError, ParseResult } from "@marcbachmann/cel-js"
import libraries from "../libraries.cjs"
import { fail } from "./values.ts"

let loaded: Environment | undefined

const environment = (): Environment =>
  (loaded ??= new (libraries.cel().Environment)({
    unlistedVariablesAreDyn: true,
    enableOptionalTypes: true,
    limits: { maxListElements: 100_000, maxMapEntries: 100_000 },
  }))

/** A parsed expression. */
export interface Tree {
  readonly root: ASTNode
  /** Whether an item of a list, or a key of a map, is written with a `?` before it. */
  readonly isOptionalEntry: (node: ASTNode) => boolean
  /** What is written after one node and before another. */
  readonly textBetween: (first: ASTNode, second: ASTNode) => string
}

const maxLength = 100_000

/** Parses an expression, or throws a `CelError`. */
export const parse = (given: string): Tree => {
  if (given.length > maxLength)
    fail(`expression code point size exceeds limit: size: ${given.length}, limit ${maxLength}`)
  let source = given
  const textBetween = ({ end }: ASTNode, { start }: ASTNode): string => source.slice(end, start)
  const isOptionalEntry = ({ start }: ASTNode): boolean =>
    /[[{,]\s*\?[\s(]*$/.test(source.slice(Math.max(0, start - 80), start))
  for (let text = source; ;) {
    try {
      return { root: environment().parse(text).ast, isOptionalEntry, textBetween }
    } catch (thrown) {
      const { range, summary = "expression is nested too deeply" } = thrown as Partial<ParseError>
      const at = range?.start ?? 0
      // The library cannot parse `.5`, so it gets `0.5`.
      if (/^\.\d/.test(text.slice(at, at + 2)) && !/[\w.)\]]$/.test(text.slice(0, at))) {
        const withZero = (it: string): string => `${it.slice(0, at)}0${it.slice(at)}`
        source = withZero(source)
        text = withZero(text)
        continue
      }
      // The library cannot parse the `?` of `[?a]` or `{?k: v}`, so it gets the text without it.
      if (text[at] !== "?" || !/[[{,]$/.test(text.slice(0, at).trimEnd())) fail(`Syntax error: ${summary}`)
      text = `${text.slice(0, at)} ${text.slice(at + 1)}`
    }
  }
}

const serverWords: Readonly<Record<string, string>> = {
  numeric_overflow: "integer overflow",
  modulo_by_zero: "modulus by zero",
}

/** A function that the library evaluates, written as an expression in `a` and `b`. */
export const delegate = (expression: string): ((a: unknown, b?: unknown) => unknown) => {
  let parsed: ParseResult | undefined
  return (a, b) => {
    try {
      return (parsed ??= environment().parse(expression))({ a, b }) as unknown
    } catch (thrown) {
      const { code, summary, message } = thrown as ParseError
      return fail(serverWords[code] ?? summary ?? message)
    }
  }
}
