import { type Errors, type FieldError, invalid as invalidValue, notSupported, tooLong } from "../builtin/FieldError.ts"
import { badRequest, invalid } from "../Failure.ts"
import type { Message } from "./Call.ts"

/** The first value of a query parameter, or `""`. */
export const text = (message: Pick<Message, "query">, name: string): string => message.query(name)[0] ?? ""

/** A query parameter as a switch. As on the server, all but `0` and `false` turn it on. */
export const flag = (message: Pick<Message, "query">, name: string): boolean | undefined =>
  message.query(name).length === 0 ? undefined : !/^(?:0|false)$/i.test(text(message, name))

/** A query parameter as a whole number. */
export const integer = (message: Pick<Message, "query">, name: string): number | undefined => {
  const [value] = message.query(name)
  if (value === undefined || /^[+-]?\d{1,18}$/.test(value)) return value === undefined ? undefined : Number(value)
  throw badRequest(`strconv.ParseInt: parsing ${JSON.stringify(value)}: invalid syntax`)
}

/** The media type of a request's body. */
export const mediaType = (message: Pick<Message, "header">): string =>
  (message.header("content-type").split(";")[0] ?? "").trim()

/** Refuses a request for what is wrong with its options, if anything is. */
export const refuseOptions = (kind: string, errors: Errors): void => {
  const all = [...errors]
  if (all.length > 0) throw invalid({ group: "meta.k8s.io", kind }, "", all)
}

/** Checks `dryRun`. */
export const checkDryRun = (values: ReadonlyArray<string>): Array<FieldError> =>
  values.every((value) => value === "All") ? [] : [notSupported("dryRun", values, ["All"])]

/** The options of a create, an update or a patch. */
export interface WriteOptions {
  readonly dryRun: boolean
  readonly manager: string
  readonly validation: string
  /** The options as the client gave them, which admission is shown. */
  readonly sentOptions?: object | undefined
}

const validations = ["", "Ignore", "Strict", "Warn"]
const unprintable = /[\p{C}\p{Zl}\p{Zp}]/gu

function* checkWrite(message: Message): Errors {
  const manager = text(message, "fieldManager")
  const validation = text(message, "fieldValidation")
  if (Buffer.byteLength(manager) > 128) yield tooLong("fieldManager", 128)
  if (manager.search(unprintable) >= 0) yield invalidValue("fieldManager", manager, "invalid character")
  yield* checkDryRun(message.query("dryRun"))
  if (!validations.includes(validation)) yield notSupported("fieldValidation", validation, validations)
}

/** Reads the options of a write. `kind` is what the server calls them, and `more` is what else is wrong with them. */
export const writeOptions = (message: Message, kind: string, more: Errors = []): WriteOptions => {
  refuseOptions(kind, [...more, ...checkWrite(message)])
  const program = message.header("user-agent").split("/")[0] ?? ""
  return {
    dryRun: message.query("dryRun").length > 0,
    manager: text(message, "fieldManager") || program.replace(unprintable, "").slice(0, 128) || "unknown",
    validation: text(message, "fieldValidation") || "Warn",
    sentOptions: {
      fieldManager: text(message, "fieldManager") || undefined,
      fieldValidation: text(message, "fieldValidation") || undefined,
    },
  }
}
