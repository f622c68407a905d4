import * as Result from "effect/Result"
import type { Status, StatusCause } from "../objects.ts"
import type { FieldConflict, Reason } from "../Reason.ts"
import { isRecord, parseJson } from "./json.ts"
import { withoutEcho } from "./withoutEcho.ts"

const causesOf = (status: Status | undefined): Array<StatusCause> => {
  const causes = status?.details?.causes
  return Array.isArray(causes) ? causes.filter((cause) => isRecord(cause)) : []
}

/** Whether the server gave this as one of the causes of a failure. */
export const hasCause = ({ status }: { readonly status?: Status | undefined }, reason: string): boolean =>
  causesOf(status).some((cause) => cause.reason === reason)

/** An error is logged whole, so what the server quotes of the request's body is left out of its Status too. */
export const parseStatus = (body: string): Status | undefined => {
  const value = Result.getOrUndefined(parseJson(body))
  if (!isRecord(value) || value["kind"] !== "Status") return undefined
  const status = value as Status
  if (typeof status.message === "string") status.message = withoutEcho(status.message)
  for (const cause of causesOf(status)) {
    if (typeof cause.message === "string") cause.message = withoutEcho(cause.message, String(cause.field))
  }
  return status
}

/** The manager is only in the cause's text, quoted: `conflict with "alice" using v1`. */
const conflictOf = ({ message, field = "" }: StatusCause): FieldConflict => {
  const quoted = /"((?:[^"\\]|\\.)*)"/.exec(typeof message === "string" ? message.slice(0, 4096) : "")
  const manager = quoted && Result.getOrElse(parseJson(quoted[0]), () => quoted[1])
  return { manager: typeof manager === "string" ? manager : "", field }
}

const plainReasons = {
  400: "BadRequest",
  401: "Unauthorized",
  403: "Forbidden",
  404: "NotFound",
  405: "Unsupported",
  406: "Unsupported",
  410: "Gone",
  413: "TooLarge",
  415: "Unsupported",
  429: "TooManyRequests",
} as const

export const reasonOf = (code: number, status: Status | undefined): Reason => {
  if (code in plainReasons) return { _tag: plainReasons[code as keyof typeof plainReasons] }
  if (code === 422) return { _tag: "Invalid", causes: causesOf(status) }
  if (code !== 409) return { _tag: code >= 500 ? "ServerError" : "Unexpected" }
  const conflicts = causesOf(status).filter((cause) => cause.reason === "FieldManagerConflict")
  if (conflicts.length > 0) return { _tag: "ApplyConflict", conflicts: conflicts.map(conflictOf) }
  if (/Precondition failed: UID|the UID in the precondition|uid mismatch/.test(String(status?.message)))
    return { _tag: "Conflict", uidMismatch: true }
  return { _tag: status?.reason === "AlreadyExists" ? "AlreadyExists" : "Conflict" }
}

/** No reason code marks these causes, and each kind words them in its own way. */
const immutable = /\bimmutable\b|\bmay not (?:be )?change|\bcannot change\b|updates to .* are forbidden/

/** Quoted text is the user's own value. A uid that differs means instead that the object has been replaced. */
export const immutableFieldsIn = (causes: ReadonlyArray<StatusCause>): Array<string> => {
  if (causes.some(({ field }) => field === "metadata.uid")) return []
  const refused = causes.filter(({ message }) => immutable.test(String(message).replace(/"(?:[^"\\]|\\.)*"/g, "")))
  return [...new Set(refused.map(({ field }) => field ?? "spec"))]
}
