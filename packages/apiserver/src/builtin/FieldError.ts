import { showAggregate } from "../json.ts"

/** One thing that is wrong with an object. It is a cause of a 422's Status as it stands. */
export interface FieldError {
  readonly reason: `FieldValue${Reason}` | "InternalError"
  /** Such as `Invalid value: -1: must be greater than or equal to 0`. */
  readonly message: string
  /** Such as `spec.containers[0].image`. */
  readonly field: string
  /** The update leaves the value as it was, so this is only a warning. */
  readonly isRatcheted?: true
}

type Reason =
  | "Required"
  | "Invalid"
  | "TypeInvalid"
  | "NotSupported"
  | "Duplicate"
  | "NotFound"
  | "Forbidden"
  | "TooLong"
  | "TooMany"

/** What a validation finds. Validations are generators, joined with `yield*`. */
export type Errors = Iterable<FieldError>

const show = (value: unknown): string => JSON.stringify(value ?? null)

const make = (reason: Reason, field: string, ...parts: ReadonlyArray<string>): FieldError => ({
  reason: `FieldValue${reason}`,
  message: parts.filter(Boolean).join(": "),
  field,
})

/** The field is missing. */
export const required = (field: string, detail = ""): FieldError => make("Required", field, "Required value", detail)

/** The value breaks a rule, which `detail` states. */
export const invalid = (field: string, value: unknown, detail: string): FieldError =>
  make("Invalid", field, "Invalid value", show(value), detail)

/** The value has the wrong type or format. */
export const typeInvalid = (field: string, value: unknown, detail: string): FieldError =>
  make("TypeInvalid", field, "Invalid value", show(value), detail)

/** The value is none of those that the field takes. */
export const notSupported = (field: string, value: unknown, supported: ReadonlyArray<string>): FieldError =>
  make("NotSupported", field, "Unsupported value", show(value), `supported values: ${supported.map(show).join(", ")}`)

/** The value must be unique in its list. */
export const duplicate = (field: string, value: unknown): FieldError =>
  make("Duplicate", field, "Duplicate value", show(value))

/** The value names something that is not there. */
export const notFound = (field: string, value: unknown): FieldError => make("NotFound", field, "Not found", show(value))

/** The field may not be set or changed here. */
export const forbidden = (field: string, detail: string): FieldError => make("Forbidden", field, "Forbidden", detail)

/** The value is longer than `limit` bytes. */
export const tooLong = (field: string, limit: number): FieldError =>
  make("TooLong", field, "Too long", `may not be more than ${limit} ${limit === 1 ? "byte" : "bytes"}`)

/** The list has more than `limit` items. */
export const tooMany = (field: string, count: number, limit: number): FieldError =>
  make("TooMany", field, "Too many", String(count), `must have at most ${limit} ${limit === 1 ? "item" : "items"}`)

/** What follows `Kind "name" is invalid: ` in the Status's message. */
export const summary = (errors: ReadonlyArray<FieldError>): string =>
  showAggregate([...new Set(errors.map(({ field, message }) => `${field}: ${message}`))])

/** The field breaks a rule, and its value is too large to be worth quoting. */
export const wrong = (field: string, detail: string): FieldError => make("Invalid", field, "Invalid value", detail)
