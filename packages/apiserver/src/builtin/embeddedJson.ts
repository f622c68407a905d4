// Annotations that hold JSON, from before their settings had fields.
import { isRecord } from "../json.ts"
import { type Errors, invalid } from "./FieldError.ts"

/** Whether a value is a list of objects whose fields are all text, but for those that are named as numbers. */
export const isListOfFlat = (value: unknown, ...numbers: ReadonlyArray<string>): boolean =>
  Array.isArray(value) &&
  value.every(
    (item) =>
      isRecord(item) &&
      Object.entries(item).every(([key, it]) => typeof it === (numbers.includes(key) ? "number" : "string")),
  )

/** Checks the JSON in an annotation, if it has any. What cannot be read as an `A` is an error of `field`. */
export const validateEmbedded = <A>(
  field: string,
  annotations: Readonly<Record<string, string>> | undefined,
  key: string,
  hasShape: (value: unknown) => boolean,
  validate: (value: A) => Errors,
): Errors => {
  let value: unknown
  try {
    value = JSON.parse(annotations?.[key] || "null")
  } catch (thrown) {
    return [invalid(field, key, (thrown as Error).message.replace(/^Unexpected/, "unexpected"))]
  }
  if (value === null) return []
  return hasShape(value)
    ? validate(value as A)
    : [invalid(field, key, "json: cannot unmarshal a value of the wrong type")]
}
