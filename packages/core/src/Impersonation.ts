import * as Result from "effect/Result"
import * as Check from "./Check.ts"
import { isRecord } from "./internal/json.ts"
import type { Parameters } from "./KubeRequest.ts"

/** Whom a request acts as. */
export interface Identity {
  /** A user's name, or `system:serviceaccount:NAMESPACE:NAME`. */
  readonly user: string
  readonly uid?: string | undefined
  readonly groups?: ReadonlyArray<string> | undefined
  readonly extra?: Readonly<Record<string, ReadonlyArray<string>>> | undefined
}

/** The server puts a header's name in lower case and then decodes it, so capitals too are escaped. */
const escapeKey = (key: string): string =>
  key.replace(/[^\da-z._-]+/g, (text) =>
    Array.from(new TextEncoder().encode(text), (byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
  )

/** HTTP trims a header's value, and with an empty user the request would run with the caller's own rights. */
const isName = (value: unknown): boolean => typeof value === "string" && value !== "" && value === value.trim()

const isList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string")

const problemWith = Check.options<Identity>({ user: true, uid: true, groups: true, extra: true })

/** The headers that impersonate someone, or what is wrong with the identity. */
export const toHeaders = (identity: Identity): Result.Result<Parameters, string> => {
  const problem = isRecord(identity) ? problemWith(identity) : undefined
  if (problem !== undefined) return Result.fail(`needs other options: ${problem}`)
  if (!isRecord(identity) || !isName(identity.user)) {
    return Result.fail("needs the name of a user, with no space around it")
  }
  const { user, uid, groups = [], extra = {} }: Identity = identity
  if (!isList(groups) || !isRecord(extra) || !Object.values(extra).every(isList)) {
    return Result.fail("needs its groups, and each value of extra, to be lists of strings")
  }
  const headers: Parameters = {
    "impersonate-user": user,
    ...(uid && { "impersonate-uid": uid }),
    ...(groups.length > 0 && { "impersonate-group": groups }),
    ...Object.fromEntries(
      Object.entries(extra).map(([key, values]) => [`impersonate-extra-${escapeKey(key)}`, values]),
    ),
  }
  return /[^\P{Cc}\t]/u.test(Object.values(headers).join())
    ? Result.fail("has a control character")
    : Result.succeed(headers)
}
