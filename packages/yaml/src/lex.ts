import { loadYaml } from "./loadYaml.ts"

/** How often `part` occurs in `text`, from its second character on. */
export const occurrences = (part: string, text: string): number => {
  let count = 0
  for (let at = text.indexOf(part, 1); at >= 0; at = text.indexOf(part, at + part.length)) count++
  return count
}

/** Whether quoted text ends with its closing quote, and not with an escaped one. */
export const hasClosingQuote = (lexeme: string): boolean => {
  if (lexeme.startsWith("'")) return occurrences("'", lexeme) % 2 === 1
  if (lexeme.length < 2 || !lexeme.endsWith('"')) return false
  let end = lexeme.length - 1
  while (lexeme[end - 1] === "\\") end--
  return (lexeme.length - end) % 2 === 1
}

/**
 * The lexemes of a text, each with its first character, unless it is the text of a plain or a block scalar.
 *
 * kubectl lets the lines of `[…]`, `{…}` and quoted text start in any column, and real manifests rely on that. The library
 * allows it only at the top of a document, so a new lexer takes over where one of them starts. It need not know the
 * indentation so far: none of them can be a key, and the next entry sets it anew.
 */
export function* lex(text: string): Generator<readonly [lexeme: string, mark: string | undefined]> {
  const { CST, Lexer } = loadYaml()
  let lexemes = new Lexer().lex(text)
  let offset = 0
  let depth = 0
  let isScalar = false
  // A new lexer scans to the end of its line, so more than one in a line would take quadratic time.
  let mayRestart = true
  for (let next = lexemes.next(); !next.done; next = lexemes.next()) {
    const lexeme = next.value
    const mark: string | undefined = isScalar ? undefined : lexeme[0]
    const opens = mark === "[" || mark === "{"
    if (depth === 0 && mayRestart && (opens || ((mark === '"' || mark === "'") && !hasClosingQuote(lexeme)))) {
      mayRestart = false
      lexemes = new Lexer().lex(text.slice(offset))
      // Skips its announcement of a document.
      lexemes.next()
      continue
    }
    yield [lexeme, mark]
    isScalar = mark === CST.SCALAR
    mayRestart ||= lexeme.includes("\n")
    if (opens) depth++
    else if (depth > 0 && (mark === "]" || mark === "}")) depth--
    if (mark !== CST.SCALAR && mark !== CST.DOCUMENT && mark !== CST.FLOW_END) offset += lexeme.length
  }
}
