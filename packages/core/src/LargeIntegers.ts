// A JavaScript number rounds an int64 past 2^53. These keep its digits, as `JSON.rawJSON`, which a request's body can hold.
import { isRecord, mayHoldLargeInteger } from "./internal/json.ts"

/** What ES2025 adds to `JSON`. Node has had it since version 21. */
interface JsonWithSource {
  parse(text: string, reviver: (key: string, value: unknown, context: { source?: string }) => unknown): unknown
  rawJSON(text: string): object
  isRawJSON(value: unknown): value is { readonly rawJSON: string }
}

const json = JSON as unknown as JsonWithSource

const isRounded = (value: unknown): value is number => Number.isInteger(value) && !Number.isSafeInteger(value)

const parseWith = (text: string, found: (rounded: number, digits: string) => void): unknown =>
  json.parse(text, (_, value, { source = "" }) => {
    if (!isRounded(value) || !/^-?\d+$/.test(source)) return value
    found(value, source)
    return json.rawJSON(source)
  })

/** `JSON.parse`, but each integer past 2^53 is a `JSON.rawJSON` of its digits. It throws on malformed JSON. */
export const parseExactly = (text: string): unknown =>
  mayHoldLargeInteger(text) ? parseWith(text, () => {}) : JSON.parse(text)

/**
 * For writing back what was read: `changed` is the parsed `text` after some edits, and each large integer that the
 * edits left alone gets its digits back, also if it has moved. `changed` itself is not modified.
 *
 * @throws RangeError if two integers round to one number, and one may have moved, so that they cannot be told apart.
 */
export const restore = <A>(changed: A, text: string): A => {
  if (!mayHoldLargeInteger(text)) return changed
  const byValue = new Map<number, Set<string>>()
  const original = parseWith(text, (rounded, digits) =>
    byValue.set(rounded, (byValue.get(rounded) ?? new Set<string>()).add(digits)),
  )

  // `before` is what stood at the same path, unless a list on the way has grown or shrunk.
  const visit = (value: unknown, before: unknown): unknown => {
    if (isRounded(value)) {
      if (json.isRawJSON(before) && Number(before.rawJSON) === value) return before
      const [digits, other] = byValue.get(value) ?? []
      if (other !== undefined)
        throw new RangeError(
          `the integers ${digits} and ${other} are the same as JavaScript numbers, so neither can be moved`,
        )
      return digits === undefined ? value : json.rawJSON(digits)
    }
    if (Array.isArray(value)) {
      const old: ReadonlyArray<unknown> = Array.isArray(before) && before.length === value.length ? before : []
      return value.map((item, index) => visit(item, old[index]))
    }
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, visit(item, isRecord(before) ? before[key] : undefined)]),
    )
  }
  return byValue.size === 0 ? changed : (visit(changed, original) as A)
}
