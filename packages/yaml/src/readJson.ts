import { readYaml } from "./readYaml.ts"
import { float, integer, isMap, type Loss, type ParsedDocument, type Usage } from "./values.ts"
import { limits, ParseFailure, pastLimit } from "./YamlError.ts"

const keepInt64 = (_key: string, value: unknown, context?: { readonly source?: string }): unknown => {
  if (typeof value !== "number") return value
  if (!Number.isFinite(value)) throw new SyntaxError("a number is out of range")
  return context?.source !== undefined && /^-?\d{16,19}$/.test(context.source)
    ? integer(BigInt(context.source))
    : float(value)
}

/** Where each outermost `{…}` ends, and how many keys it has. It checks the limits, before `JSON.parse` allocates anything. */
const scan = (text: string, usage: Usage): Array<{ end: number; keys: number }> => {
  const found: Array<{ end: number; keys: number }> = []
  let keys = 0
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (character === '"') inString = !inString
    else if (inString) at += character === "\\" ? 1 : 0
    else if (character === ":") keys++
    else if (character === "," || character === "{" || character === "[") {
      if (++usage.values > limits.values) throw pastLimit(at, "values")
      if (character !== "," && ++depth > limits.depth) throw pastLimit(at, "depth")
    } else if ((character === "}" || character === "]") && --depth === 0) {
      found.push({ end: at + 1, keys })
      keys = 0
    }
  }
  return found
}

const countKeys = (value: unknown): number => {
  if (!Array.isArray(value) && !isMap(value)) return 0
  const items: Array<unknown> = Object.values(value)
  return items.reduce<number>((sum, item) => sum + countKeys(item), Array.isArray(value) ? 0 : items.length)
}

/** `JSON.parse` keeps the last of a repeated key in silence. JSON is also YAML, whose reader compares the two. */
const lossIn = (piece: string, start: number): Loss | undefined => {
  const { loss } = readYaml(piece, { values: 0, expansion: 0 })
  return loss && { ...loss, offset: start + loss.offset }
}

/** Reads JSON objects that follow one another, or returns `undefined` if the text is something else, such as YAML. */
export const readJson = (text: string, usage: Usage): Array<ParsedDocument> | undefined => {
  if (!/^\s*\{/.test(text)) return undefined
  const documents: Array<ParsedDocument> = []
  // If the text turns out to be YAML, that reader counts its values.
  const scanned = { ...usage }
  let start = 0
  for (const { end, keys } of [...scan(text, scanned), { end: text.length, keys: 0 }]) {
    const piece = text.slice(start, end)
    const offset = start + piece.search(/\S/)
    if (offset < start) break
    let value: unknown
    try {
      // A reviver is slow, so it runs only where a number may need it.
      value = JSON.parse(piece, /\d{16}|\de\+?\d+\s*[,\]}]/i.test(piece) ? keepInt64 : undefined)
    } catch {
      if (documents.length < 2) return undefined
      throw new ParseFailure(offset, "what starts here is not valid JSON")
    }
    documents.push({ value, offset, loss: countKeys(value) < keys ? lossIn(piece, start) : undefined })
    start = end
  }
  usage.values = scanned.values
  return documents
}
