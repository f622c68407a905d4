import { maxDepth, tooDeep } from "./limits.ts"
import { Refusal } from "./Refusal.ts"
import { integer, type Root } from "./values.ts"

const exactly = (_key: string, value: unknown, context?: { readonly source?: string }): unknown => {
  if (typeof value !== "number") return value
  if (!Number.isFinite(value)) throw new SyntaxError("a number is out of range")
  return context?.source !== undefined && /^-?\d{16,19}$/.test(context.source) ? integer(BigInt(context.source)) : value
}

/** Where each outermost `{…}` ends. */
const ends = (text: string): Array<number> => {
  const found: Array<number> = []
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (character === '"') inString = !inString
    else if (inString) at += character === "\\" ? 1 : 0
    else if (character === "{" || character === "[") {
      if (++depth > maxDepth) throw new Refusal(at, tooDeep)
    } else if ((character === "}" || character === "]") && --depth === 0) found.push(at + 1)
  }
  return found
}

/** Reads JSON objects that follow one another, or gives `undefined` if the text is something else, such as YAML. */
export const readJson = (text: string): Array<Root> | undefined => {
  if (!/^\s*\{/.test(text)) return undefined
  const roots: Array<Root> = []
  let start = 0
  for (const end of [...ends(text), text.length]) {
    const piece = text.slice(start, end)
    const offset = start + piece.search(/\S/)
    if (offset < start) break
    try {
      // A reviver is slow, so it runs only where a number may need it.
      roots.push({ value: JSON.parse(piece, /\d{16}|\de\+?\d{3}/i.test(piece) ? exactly : undefined), offset })
    } catch {
      if (roots.length < 2) return undefined
      throw new Refusal(offset, "what starts here is not valid JSON")
    }
    start = end
  }
  return roots
}
