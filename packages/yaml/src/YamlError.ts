// What the readers refuse, and how they report it.

/** What bounds the time and the memory that reading takes. */
export const limits: Readonly<Record<"depth" | "tokens" | "values" | "expansion", number>> = {
  /** The deepest nesting of maps and lists. The schemas in large CRDs reach about 40. */
  depth: 200,
  /** In one YAML document, whose syntax tree takes a few hundred bytes a token. A CRD of 1 MB has about 100,000. */
  tokens: 1_000_000,
  /** The maps, lists and scalars in one text, over all its documents. */
  values: 4_000_000,
  /** How many bytes aliases may add to one text. Each value counts as its length plus 16. */
  expansion: 16 * 1024 * 1024,
}

/** Text could not be read. The message never quotes a value, which may be a password. */
export class YamlError extends Error {
  override readonly name = "YamlError"
  /** Counted from 1. */
  readonly line: number
  /** The limit that the text is past, if that is the problem. */
  readonly limit: keyof typeof limits | "anchorsAndAliases" | undefined

  constructor(message: string, line: number, limit?: YamlError["limit"]) {
    super(message)
    this.line = line
    this.limit = limit
  }

  toJSON(): object {
    return { name: this.name, message: this.message, line: this.line, limit: this.limit }
  }
}

/** Thrown inside the readers, and later made a `YamlError`. `offset` counts from the start of the document. */
export class ParseFailure extends Error {
  readonly offset: number
  readonly limit: YamlError["limit"]

  constructor(offset: number, problem: string, limit?: YamlError["limit"]) {
    super(problem)
    this.offset = offset
    this.limit = limit
  }
}

const limitProblems = {
  depth: `maps and lists are nested deeper than the limit of ${limits.depth}`,
  tokens: `the document has more than the limit of ${limits.tokens} tokens`,
  values: `there are more than the limit of ${limits.values} values`,
  expansion: `aliases add more than the limit of ${limits.expansion / 2 ** 20} MiB`,
}

export const pastLimit = (offset: number, limit: keyof typeof limits): ParseFailure =>
  new ParseFailure(offset, limitProblems[limit], limit)

/** One document's part of a text. */
export interface Slice {
  readonly start: number
  readonly body: string
}

/** The parser names the rule that a line breaks. These name the likely cause. */
const hints: ReadonlyArray<readonly [RegExp, string]> = [
  [/^[^"']*\{\{/, 'this line has "{{": is it a template that was not rendered?'],
  [/^\s*```/, "this line is a Markdown fence: remove it"],
  [/\u00a0/, "this line has a no-break space, U+00A0, which is not a space to YAML"],
]

const hintFor = (line: string, document: string): string | undefined =>
  hints.find(([pattern]) => pattern.test(line))?.[1] ??
  (document.startsWith("```") ? "it starts with a Markdown fence: remove that" : undefined) ??
  (/^ *\/[/*]/m.test(document) && /^\{/m.test(document) ? "JSON cannot have comments" : undefined)

/** The error for a failure in one document of `text`, with its line and a hint. */
export const errorAt = (text: string, { start, body }: Slice, { offset, message, limit }: ParseFailure): YamlError => {
  const at = Math.min(start + offset, text.length - 1)
  const lineStart = text.slice(0, at).lastIndexOf("\n") + 1
  let line = 1
  for (let end = text.indexOf("\n"); end >= 0 && end < lineStart; end = text.indexOf("\n", end + 1)) line++
  const hint = hintFor(text.slice(lineStart, text.indexOf("\n", lineStart)), body)
  return new YamlError(hint ? `${message} (${hint})` : message, line, limit)
}
