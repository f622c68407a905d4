import type { ParseFailure } from "./ParseFailure.ts"
import { YamlError } from "./YamlError.ts"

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
