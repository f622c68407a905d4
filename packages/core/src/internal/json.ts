import * as Result from "effect/Result"

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value)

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

/** A value of the caller's, as a message shows it. */
export const show = (value: unknown): string =>
  typeof value === "string"
    ? JSON.stringify(value.slice(0, 300))
    : typeof value === "object" && value !== null
      ? Array.isArray(value)
        ? "an array"
        : "an object"
      : String(value)
