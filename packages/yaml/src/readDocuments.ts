import { readJson } from "./readJson.ts"
import { readYaml } from "./readYaml.ts"
import type { ParsedDocument } from "./values.ts"
import { errorAt, ParseFailure, type Slice, type YamlError } from "./YamlError.ts"

/** One document, as kubectl reads it. */
export interface Document {
  /** JSON data, or `null` if the document is empty. An int64 that a number cannot hold is a `JSON.rawJSON`. */
  readonly value: unknown
  /** Each key that a YAML map repeats. The last value wins. */
  readonly duplicateKeys: ReadonlyArray<string>
  /** Makes an error at the line of one of the outer maps in `value`, or else at the document's first line. */
  readonly error: (problem: string, map?: unknown) => YamlError
}

/** kubectl ends the last line too, which a block scalar there keeps. */
const withLineFeeds = (text: string): string =>
  text.replace(/\r\n?/g, "\n") + (/[\r\n]/.test(text.slice(-1)) ? "" : "\n")

/** YAML 1.1 also ends a line at U+0085. */
const withoutNextLine = (text: string): string => text.replaceAll("\u0085", "\n")

/** kubectl cuts a file at each line that starts with `---`, before it knows whether the pieces are YAML or JSON. */
function* split(text: string): Generator<Slice> {
  let start = 0
  for (const { 0: separator, index } of text.matchAll(/(?<=^|\n)\ufeff?---[^\n]*\n|$/g)) {
    if (text[start] === "\ufeff" && start < index) start++
    yield { start, body: text.slice(start, index) }
    if (!/^(?:\ufeff?---\s*(?:#[^\n]*\n)?)?$/.test(separator)) {
      throw new ParseFailure(index - start, 'only a comment can follow "---" on its line')
    }
    start = index + separator.length
  }
}

/** Throws where kubectl would silently lose an object or a value. */
const checkNothingLost = ({ duplicates = [], nextDocument, loss }: ParsedDocument): void => {
  if (nextDocument !== undefined) {
    throw new ParseFailure(nextDocument, 'kubectl ignores what follows "...": start the next object with "---"')
  }
  const repeated = (name: string) => duplicates.find(({ key, depth }) => key === name && depth === 1)
  const kind = repeated("kind")
  if (kind && repeated("metadata"))
    throw new ParseFailure(kind.offset, 'a second object starts with no "---" before it')
  if (loss) throw new ParseFailure(loss.offset, loss.problem)
}

const toDocument = (
  text: string,
  slice: Slice,
  { value, offset, offsets, duplicates = [] }: ParsedDocument,
): Document => ({
  value,
  duplicateKeys: duplicates.map(({ key }) => key),
  error: (problem, map) => errorAt(text, slice, new ParseFailure(offsets?.get(map) ?? offset, problem)),
})

/** Reads each YAML or JSON document of a manifest, as `kubectl apply -f` does. Throws a `YamlError`. */
export function* readDocuments(source: string): Generator<Document, void> {
  const text = withLineFeeds(source)
  const usage = { values: 0, expansion: 0 }
  let slice: Slice = { start: 0, body: "" }
  try {
    for (slice of split(text)) {
      if (!/[^ \n]/.test(slice.body)) continue
      for (const parsed of readJson(slice.body, usage) ?? [readYaml(withoutNextLine(slice.body), usage)]) {
        checkNothingLost(parsed)
        yield toDocument(text, slice, parsed)
      }
    }
  } catch (error) {
    throw error instanceof ParseFailure ? errorAt(text, slice, error) : error
  }
}

/**
 * Reads the first YAML document and ignores the rest, as kubectl reads a kubeconfig and the API server a request's body.
 * Throws a `YamlError`.
 */
export const readFirstDocument = (
  source: string,
  options?: { readonly maxAnchorsAndAliases?: number | undefined },
): Document => {
  const text = withoutNextLine(source.replace(/\r\n?/g, "\n"))
  const slice = { start: 0, body: text }
  try {
    return toDocument(text, slice, readYaml(text, { values: 0, expansion: 0 }, options?.maxAnchorsAndAliases))
  } catch (error) {
    throw error instanceof ParseFailure ? errorAt(text, slice, error) : error
  }
}
