import type { AnyObject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { readJson } from "./internal/json.ts"
import { maxSize, tooLarge } from "./internal/limits.ts"
import { objectsOf } from "./internal/objects.ts"
import { Refusal } from "./internal/Refusal.ts"
import { readYaml } from "./internal/yaml.ts"
import { ManifestError } from "./ManifestError.ts"

/** The options of `parse`. */
export interface ParseOptions {
  /** What errors call the text, such as the path of its file. */
  readonly source?: string | undefined
}

interface Piece {
  readonly start: number
  readonly body: string
}

/** kubectl cuts a file at each line that starts with `---`, before it knows whether the pieces are YAML or JSON. */
function* documents(text: string): Generator<Piece> {
  let start = 0
  for (const { 0: separator, index } of text.matchAll(/(?<=^|\n)\ufeff?---[^\n]*\n|$/g)) {
    if (text[start] === "\ufeff" && start < index) start++
    yield { start, body: text.slice(start, index) }
    if (!/^(?:\ufeff?---\s*(?:#[^\n]*\n)?)?$/.test(separator)) {
      throw new Refusal(index - start, 'only a comment can follow "---" on its line')
    }
    start = index + separator.length
  }
}

/** The parser names the rule that a line breaks. These name what is likely to have happened to it. */
const hints: ReadonlyArray<readonly [RegExp, string]> = [
  [/^[^"']*\{\{/, 'this line has "{{": is it a template that was not rendered?'],
  [/^\s*```/, "this line is a Markdown fence: remove it"],
  [/\u00a0/, "this line has a no-break space, U+00A0, which is not a space to YAML"],
]

const hintFor = (line: string, document: string): string | undefined =>
  hints.find(([pattern]) => pattern.test(line))?.[1] ??
  (document.startsWith("```") ? "it starts with a Markdown fence: remove that" : undefined) ??
  (/^ *\/[/*]/m.test(document) && /^\{/m.test(document) ? "JSON cannot have comments" : undefined)

const refusalAt = (
  source: string,
  text: string,
  { start, body }: Piece,
  { offset, message }: Refusal,
): ManifestError => {
  const at = Math.min(start + offset, text.length - 1)
  const lineStart = text.slice(0, at).lastIndexOf("\n") + 1
  let line = 1
  for (let end = text.indexOf("\n"); end >= 0 && end < lineStart; end = text.indexOf("\n", end + 1)) line++
  const hint = hintFor(text.slice(lineStart, text.indexOf("\n", lineStart)), body)
  return new ManifestError({ source, line, message: `${source}:${line}: ${message}${hint ? ` (${hint})` : ""}` })
}

/** Reads the objects in YAML or JSON text as kubectl does: empty documents are skipped, and lists flattened. */
export const parse = (text: string, options?: ParseOptions): Effect.Effect<Array<AnyObject>, ManifestError> =>
  Effect.suspend(() => {
    const source = options?.source ?? "manifest"
    const problem = typeof text !== "string" ? "expected a string" : text.length > maxSize ? tooLarge : undefined
    if (problem !== undefined) return Effect.fail(new ManifestError({ source, message: `${source}: ${problem}` }))
    // kubectl ends the last line too, which a block scalar there keeps.
    const lines = text.replace(/\r\n?/g, "\n") + (/[\r\n]/.test(text.slice(-1)) ? "" : "\n")
    const objects: Array<AnyObject> = []
    const expansion = { size: 0 }
    let piece: Piece = { start: 0, body: "" }
    try {
      for (piece of documents(lines)) {
        const { body } = piece
        if (!/[^ \n]/.test(body)) continue
        for (const root of readJson(body) ?? [readYaml(body.replaceAll("\u0085", "\n"), expansion)]) {
          for (const object of objectsOf(root)) objects.push(object)
        }
      }
    } catch (error) {
      if (error instanceof Refusal) return Effect.fail(refusalAt(source, lines, piece, error))
      throw error
    }
    return Effect.succeed(objects)
  })
