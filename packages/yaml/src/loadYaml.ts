import type * as Yaml from "yaml"
import requireYaml from "./library.cjs"

type Library = Omit<typeof Yaml, "default">

type LexerStep = () => Generator<string, unknown>

const atAnyIndent = (step: LexerStep) =>
  function* (this: { indentNext: number }) {
    const { indentNext } = this
    this.indentNext = 0
    const next = yield* step.call(this)
    this.indentNext = indentNext
    return next
  }

/**
 * kubectl lets the lines of `[…]`, `{…}` and quoted text start in any column, and real manifests rely on that. The
 * library has no option for it, so this overrides two private methods. That is why its version is pinned.
 */
const withLenientLexer = (yaml: Library): Library => {
  const steps = yaml.Lexer.prototype as unknown as Record<"parseFlowCollection" | "parseQuotedScalar", LexerStep>
  class Lexer extends yaml.Lexer {}
  Object.assign(Lexer.prototype, {
    parseFlowCollection: atAnyIndent(steps.parseFlowCollection),
    parseQuotedScalar: atAnyIndent(steps.parseQuotedScalar),
  })
  return { ...yaml, Lexer }
}

let loaded: Library | undefined

/** The yaml library, with kubectl's lexer. The first call loads it. */
export const loadYaml = (): Library => (loaded ??= withLenientLexer(requireYaml()))
