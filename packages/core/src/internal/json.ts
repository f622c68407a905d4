import * as Result from "effect/Result"

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value)

/** Whether its keys are all that it holds. A Map, a Promise or a Redacted has none, and so would pass for `{}`. */
export const isPlain = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) &&
  Object.prototype.toString.call(value) === "[object Object]" &&
  !(Symbol.iterator in value) &&
  typeof value["toJSON"] !== "function"

export const parseJson = (
  text: string,
  parse: (text: string) => unknown = JSON.parse,
): Result.Result<unknown, unknown> => Result.try(() => parse(text))

/** Whether JSON text may hold an integer past 2^53. It is quick, and errs on the safe side, as for digits in a string. */
export const mayHoldLargeInteger = (text: string): boolean => /[:,[]\s*-?\d{16}/.test(text)

/** Whether parsed JSON holds an integer past 2^53, which parsing has rounded. */
export const holdsLargeInteger = (value: unknown): boolean =>
  typeof value === "object" && value !== null
    ? Object.values(value).some(holdsLargeInteger)
    : Number.isInteger(value) && !Number.isSafeInteger(value)

/**
 * Whether text that should be a name or a path looks like the content of a file, a key or a token, as when a CI secret
 * is passed in place of a path. The last three patterns are base64: of a JWT or JSON, of `apiVersion`, and of PEM.
 */
export const mayBeContent = (text: string): boolean =>
  text.length > 255 || /[\n\r]|\{\s*"|\w: \S|-----|eyJ[\w-]{16}|YXBpVmVyc2lvb|LS0tLS1/.test(text)

/** What sort of value it is, for a message about one that may be a secret. */
export const describeType = (value: unknown): string => {
  if (value === null || value === undefined) return String(value)
  if (typeof value !== "object") return `a ${typeof value}`
  if (Array.isArray(value)) return "an array"
  return Symbol.iterator in value || value instanceof Promise ? `a ${value.constructor.name}` : "an object"
}

/** A value of the caller's, as a message shows it. */
export const show = (value: unknown): string => {
  if (typeof value === "string") return mayBeContent(value) ? "text that may hold a secret" : JSON.stringify(value)
  return Object(value) === value ? describeType(value) : String(value)
}
