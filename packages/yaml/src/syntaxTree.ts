import type { CST, ParsedNode, YAMLError } from "yaml"
import { decodeDoubleQuoted } from "./decodeDoubleQuoted.ts"
import { hasClosingQuote, lex, occurrences } from "./lex.ts"
import { loadYaml } from "./loadYaml.ts"
import { limits, ParseFailure, pastLimit } from "./YamlError.ts"

/** The first YAML document of a text, in which every scalar is still text. */
export interface SyntaxTree {
  root: ParsedNode | null
  /** The value of each double-quoted scalar, by its offset. Its node holds none. */
  readonly doubleQuoted: Map<number, string>
  /** Where a second document starts, if one does. */
  nextDocument: number | undefined
}

/** YAML 1.1 ends a line at these and 1.2 does not, so the two agree only between the words of quoted text. */
const hasAmbiguousBreak = (lexeme: string): boolean =>
  (/^["']/.test(lexeme) ? /[\s\\][\u2028\u2029]|[\u2028\u2029]\s/ : /[\u2028\u2029]/).test(lexeme)

/** Each line of a scalar counts as a token, and each `''` in single quotes, since the library allocates for each. */
const weightOf = (lexeme: string): number =>
  1 + occurrences("\n", lexeme) + (lexeme.startsWith("'") ? occurrences("''", lexeme) : 0)

/** The library silently drops what follows a key that starts with `?`, unless a `:` comes between them. */
const refuseStrayValue: CST.Visitor = ({ start, sep, value }) => {
  const isExplicit = start.some(({ type }) => type === "explicit-key-ind")
  if (isExplicit && value && !sep?.some(({ type }) => type === "map-value-ind")) {
    throw new ParseFailure(value.offset, 'a value after "?" and its key needs ":" before it')
  }
}

/** Checks the limits as it goes, so that a document past them is refused before it has filled the memory. */
function* tokens(text: string, tree: SyntaxTree, maxAnchorsAndAliases: number): Generator<CST.Token> {
  const { CST, Parser } = loadYaml()
  const parser = new Parser()
  const hasSeparators = /[\u2028\u2029]/.test(text)
  let count = 0
  let references = 0
  let hasEnded = false
  for (const [lexeme, mark] of lex(text)) {
    const { offset } = parser
    if (hasEnded && !/^(?:[\s#%]|\.\.\.$|---$|$)/.test(lexeme) && lexeme !== CST.DOCUMENT) {
      tree.nextDocument = offset
      return
    }
    if ((count += weightOf(lexeme)) > limits.tokens) throw pastLimit(0, "tokens")
    // The stack also holds the document and a scalar.
    if (parser.stack.length > limits.depth + 2) throw pastLimit(offset, "depth")
    if (hasSeparators && hasAmbiguousBreak(lexeme)) {
      throw new ParseFailure(offset, 'a Unicode line separator is ambiguous here: remove it, or write "\\u2028"')
    }
    if ((mark === "&" || mark === "*") && ++references > maxAnchorsAndAliases) {
      throw new ParseFailure(
        offset,
        `it has more than ${maxAnchorsAndAliases} anchors and aliases`,
        "anchorsAndAliases",
      )
    }
    if (mark === '"' && !hasClosingQuote(lexeme))
      throw new ParseFailure(offset + lexeme.length, 'Missing closing "quote')
    let parsed = lexeme
    if (mark === '"') {
      tree.doubleQuoted.set(offset, decodeDoubleQuoted(lexeme, offset))
      // The parser gets an empty stand-in. It keeps a line break, which a key must not have.
      parsed = lexeme.includes("\n") ? '"\n"' : '""'
    }
    for (const token of parser.next(parsed)) {
      if (token.type === "error")
        throw new ParseFailure(token.offset, `unexpected ${JSON.stringify(token.source[0] ?? "")}`)
      hasEnded ||= token.type === "document"
      yield token
    }
    parser.offset += lexeme.length - parsed.length
  }
  yield* parser.end()
}

/** The library's message, without what it quotes of the text, which may be a Secret's value. */
const safeMessage = ({ code, message }: YAMLError): string => {
  if (code === "TAG_RESOLVE_FAILED") return 'a tag is not valid: put text that starts with "!" in quotes'
  return message.startsWith("Block scalar header includes")
    ? 'a block starts on the line after "|" or ">": put text that starts with them in quotes'
    : message.replace(/(?<=^Not a YAML token):.*/s, "")
}

export const syntaxTree = (text: string, maxAnchorsAndAliases: number): SyntaxTree => {
  const control = text.search(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/u)
  if (control >= 0) {
    const code = text.charCodeAt(control).toString(16).toUpperCase().padStart(4, "0")
    throw new ParseFailure(control, `YAML cannot hold the character U+${code}`)
  }
  const { Composer, CST } = loadYaml()
  // The library's own check for repeated keys takes quadratic time, and kubectl has none.
  const composer = new Composer({ schema: "failsafe", resolveKnownTags: false, uniqueKeys: false, strict: false })
  const tree: SyntaxTree = { root: null, doubleQuoted: new Map(), nextDocument: undefined }
  const parsed = [...tokens(text, tree, maxAnchorsAndAliases)]
  for (const token of parsed) if (token.type === "document" && text.includes("?")) CST.visit(token, refuseStrayValue)
  const [first] = composer.compose(parsed, true, text.length)
  const error = first?.errors[0]
  if (error !== undefined) throw new ParseFailure(error.pos[0], safeMessage(error))
  tree.root = first?.contents ?? null
  return tree
}
