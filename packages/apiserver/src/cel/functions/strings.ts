// Strings, which are indexed by code point, and regular expressions, which are RE2's.
import { compilePattern, type Pattern } from "../../custom/values.ts"
import { fail } from "../values.ts"
import { charge, itemWork } from "../work.ts"
import { formatString } from "./formatString.ts"
import { type Cost, type Overload, traversal } from "./Overload.ts"

const patterns = new Map<string, Pattern>()

/** A compiled regular expression. A bad one throws a `CelError`. */
export const regex = (pattern: string): Pattern => {
  if (patterns.size > 1000) patterns.clear()
  try {
    const compiled = patterns.get(pattern) ?? compilePattern(pattern)
    patterns.set(pattern, compiled)
    return compiled
  } catch (thrown) {
    return fail((thrown as Error).message)
  }
}

const matcherOf = (text: string, pattern: string): ReturnType<Pattern["matcher"]> => {
  charge((text.length * pattern.length) / 4)
  return regex(pattern).matcher(text)
}

const findAll = (text: string, pattern: string, limit = -1n): Array<string> => {
  const matcher = matcherOf(text, pattern)
  const found = [] as Array<string>
  while (BigInt(found.length) !== limit && matcher.find()) found.push(matcher.group() ?? "")
  return found
}

const matches = (text: string, pattern: string): boolean => matcherOf(text, pattern).find()
const matching: Cost = (text = 0, pattern = 0) => traversal(text + 1) * Math.ceil(pattern / 4)

const substring = (text: string, start: bigint, end?: bigint): string => {
  const points = Array.from(text)
  for (const index of [start, end ?? start])
    if (index < 0 || index > points.length) fail(`index out of range: ${index}`)
  if (end !== undefined && start > end) fail(`invalid substring range. start: ${start}, end: ${end}`)
  return points.slice(Number(start), Number(end ?? points.length)).join("")
}

const search =
  (method: "indexOf" | "lastIndexOf") =>
  (text: string, wanted: string, from?: bigint): bigint => {
    if (from !== undefined && from > Array.from(text).length) return -1n
    const found = text[method](wanted, from === undefined ? undefined : substring(text, 0n, from).length)
    return BigInt(found < 0 ? -1 : Array.from(text.slice(0, found)).length)
  }

const split = (text: string, separator: string, limit = -1n): Array<string> => {
  const parts = separator ? text.split(separator) : Array.from(text)
  if (limit < 0 || limit >= parts.length) return parts
  return limit === 0n ? [] : [...parts.splice(0, Number(limit) - 1), parts.join(separator)]
}

const replace = (text: string, old: string, by: string, limit = -1n): string => {
  let count = 0n
  return text.replaceAll(old, () => {
    charge(itemWork + by.length)
    return limit < 0 || count++ < limit ? by : old
  })
}

const join = (parts: ReadonlyArray<unknown>, separator = ""): string => {
  for (const part of parts)
    charge(typeof part === "string" ? 1 + part.length + separator.length : fail("no such overload"))
  return parts.join(separator)
}

const twice: Cost = (size = 0) => traversal(2 * size)

/** The overloads. */
export const strings: ReadonlyArray<Overload> = [
  [
    "string.contains(string): bool",
    (text: string, part: string) => text.includes(part),
    (a, b) => traversal(a) * traversal(b),
  ],
  [
    "string.startsWith(string): bool",
    (text: string, part: string) => text.startsWith(part),
    (_, part) => traversal(part),
  ],
  ["string.endsWith(string): bool", (text: string, part: string) => text.endsWith(part), (_, part) => traversal(part)],
  ["string.charAt(int): string", (text: string, at: bigint) => Array.from(substring(text, at))[0] ?? ""],
  ["string.lowerAscii(): string", (text: string) => text.replace(/[A-Z]+/g, (it) => it.toLowerCase()), traversal],
  ["string.upperAscii(): string", (text: string) => text.replace(/[a-z]+/g, (it) => it.toUpperCase()), traversal],
  ["string.trim(): string", (text: string) => text.trim(), traversal],
  ["string.format(list<dyn>): string", formatString, traversal],
  ["strings.quote(string): string", (text: string) => JSON.stringify(text), traversal],
  ["list<string>.join(): string", join],
  ["list<string>.join(string): string", join],
  ["matches(string, string): bool", matches],
  ["string.matches(string): bool", matches, matching],
  ["string.find(string): string", (text: string, pattern: string) => findAll(text, pattern, 1n)[0] ?? "", matching],
  ...["", ", int"].flatMap((more): Array<Overload> => [
    [`string.findAll(string${more}): list<string>`, findAll, matching],
    [`string.indexOf(string${more}): int`, search("indexOf"), traversal],
    [`string.lastIndexOf(string${more}): int`, search("lastIndexOf"), traversal],
    [`string.substring(int${more}): string`, substring, traversal],
    [`string.split(string${more}): list<string>`, split, twice],
    [`string.replace(string, string${more}): string`, replace, twice],
  ]),
]
