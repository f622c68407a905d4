import { integer, type ParsedDocument, type Usage } from "./values.ts"
import { limits, ParseFailure, pastLimit } from "./YamlError.ts"

const keepInt64 = (_key: string, value: unknown, context?: { readonly source?: string }): unknown => {
  if (typeof value !== "number") return value
  if (!Number.isFinite(value)) throw new SyntaxError("a number is out of range")
  return context?.source !== undefined && /^-?\d{16,19}$/.test(context.source) ? integer(BigInt(context.source)) : value
}

/** Where each outermost `{…}` ends. It checks the limits, before `JSON.parse` allocates anything. */
const endOffsets = (text: string, usage: Usage): Array<number> => {
  const found: Array<number> = []
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (character === '"') inString = !inString
    else if (inString) at += character === "\\" ? 1 : 0
    else if (character === "," || character === "{" || character === "[") {
      if (++usage.values > limits.values) throw pastLimit(at, "values")
      if (character !== "," && ++depth > limits.depth) throw pastLimit(at, "depth")
    } else if ((character === "}" || character === "]") && --depth === 0) found.push(at + 1)
  }
  return found
}

/** Reads JSON objects that follow one another, or returns `undefined` if the text is something else, such as YAML. */
export const readJson = (text: string, usage: Usage): Array<ParsedDocument> | undefined => {
  if (!/^\s*\{/.test(text)) return undefined
  const documents: Array<ParsedDocument> = []
  // If the text turns out to be YAML, that reader counts its values.
  const scanned = { ...usage }
  let start = 0
  for (const end of [...endOffsets(text, scanned), text.length]) {
    const piece = text.slice(start, end)
    const offset = start + piece.search(/\S/)
    if (offset < start) break
    try {
      // A reviver is slow, so it runs only where a number may need it.
      documents.push({ value: JSON.parse(piece, /\d{16}|\de\+?\d{3}/i.test(piece) ? keepInt64 : undefined), offset })
    } catch {
      if (documents.length < 2) return undefined
      throw new ParseFailure(offset, "what starts here is not valid JSON")
    }
    start = end
  }
  usage.values = scanned.values
  return documents
}
