import { Composer, type CST, Lexer, type ParsedNode, Parser, type YAMLError } from "yaml"
import { maxDepth, maxTokens, tooDeep } from "./limits.ts"
import { Refusal } from "./Refusal.ts"

type Step = () => Generator<string, unknown>

const steps = Lexer.prototype as unknown as Record<"parseFlowCollection" | "parseQuotedScalar", Step>

const atAnyIndent = (step: Step) =>
  function* (this: { indentNext: number }) {
    const { indentNext } = this
    this.indentNext = 0
    const next = yield* step.call(this)
    this.indentNext = indentNext
    return next
  }

/**
 * kubectl lets the lines of `[…]`, `{…}` and quoted text start in any column, and real manifests lean on that. The
 * library has no option for it. Should it rename these two steps, such files get its error; none is misread.
 */
class LenientLexer extends Lexer {}
Object.assign(LenientLexer.prototype, {
  parseFlowCollection: atAnyIndent(steps.parseFlowCollection),
  parseQuotedScalar: atAnyIndent(steps.parseQuotedScalar),
})

/** YAML 1.1 ends a line at these and 1.2 does not, so the two agree only between the words of quoted text. */
const hasAmbiguousBreak = (lexeme: string): boolean =>
  (/^["']/.test(lexeme) ? /[\s\\][\u2028\u2029]|[\u2028\u2029]\s/ : /[\u2028\u2029]/).test(lexeme)

/** Checks the limits as it goes, so that a document past them is refused before it has filled the memory. */
function* tokens(text: string): Generator<CST.Token> {
  const parser = new Parser()
  const hasSeparators = /[\u2028\u2029]/.test(text)
  let count = 0
  for (const lexeme of new LenientLexer().lex(text)) {
    if (++count > maxTokens) throw new Refusal(0, `the document has more than the limit of ${maxTokens} tokens`)
    // The stack also holds the document and a scalar.
    if (parser.stack.length > maxDepth + 2) throw new Refusal(parser.offset, tooDeep)
    if (hasSeparators && hasAmbiguousBreak(lexeme)) {
      throw new Refusal(parser.offset, 'a Unicode line separator is ambiguous here: remove it, or write "\\u2028"')
    }
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") throw new Refusal(token.offset, `unexpected ${JSON.stringify(token.source[0] ?? "")}`)
      yield token
    }
  }
  yield* parser.end()
}

/** The library's words, less what they quote of the text, which may be a Secret's value. */
const unquoted = ({ code, message }: YAMLError): string => {
  if (code === "BAD_DQ_ESCAPE") return "a backslash starts no valid escape: double it, or use single quotes"
  if (code === "TAG_RESOLVE_FAILED") return 'a tag is not valid: put text that starts with "!" in quotes'
  return message.startsWith("Block scalar header includes")
    ? 'a block starts on the line after "|" or ">": put text that starts with them in quotes'
    : message.replace(/(?<=^Not a YAML token):.*/s, "")
}

/** The tree of one YAML document, in which every scalar is still text. */
export const syntaxTree = (text: string): ParsedNode | null => {
  const control = text.search(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/u)
  if (control >= 0) {
    const code = text.charCodeAt(control).toString(16).toUpperCase().padStart(4, "0")
    throw new Refusal(control, `YAML cannot hold the character U+${code}`)
  }
  // The library's own check for repeated keys takes quadratic time, and kubectl has none.
  const composer = new Composer({ schema: "failsafe", resolveKnownTags: false, uniqueKeys: false, strict: false })
  const [first, second] = composer.compose(tokens(text), true, text.length)
  const error = first?.errors[0]
  if (error !== undefined) throw new Refusal(error.pos[0], unquoted(error))
  if (second !== undefined && second.range[1] > second.range[0]) {
    throw new Refusal(second.range[0], 'kubectl ignores what follows "...": start the next object with "---"')
  }
  return first?.contents ?? null
}
