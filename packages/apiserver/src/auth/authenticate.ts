import { Failure } from "../Failure.ts"
import { showQuotedList } from "../json.ts"
import type { RequestContext } from "../request/Call.ts"
import { issuer, verifyToken } from "./serviceAccountToken.ts"
import { administrator, authenticated, type User } from "./User.ts"

type Context = Omit<RequestContext, "user">

/** The user of a bearer token and those of the `wanted` audiences that it is for, or why it is refused. */
export const reviewToken = (
  context: Context,
  token: string,
  wanted: ReadonlyArray<string> = [issuer],
): { readonly user: User; readonly audiences: ReadonlyArray<string> } | string => {
  const known = context.server.tokens.get(token)
  const found = known ? { user: known, audiences: [issuer] } : verifyToken(context, token)
  if (typeof found === "string") return found
  const audiences = found.audiences.filter((audience) => wanted.includes(audience))
  if (audiences.length > 0) return { user: authenticated(found.user), audiences }
  const why = `token audiences ${showQuotedList(found.audiences)} is invalid for the target audiences ${showQuotedList(wanted)}`
  return `[invalid bearer token, ${why}]`
}

/** The user that an Authorization header stands for. A request without one is an administrator's. */
export const authenticate = (context: Context, authorization: string): User => {
  if (authorization === "") return administrator
  const found = reviewToken(context, /^bearer (.*)/i.exec(authorization)?.[1] ?? "")
  if (typeof found === "string") throw new Failure(401, "Unauthorized", "Unauthorized")
  return found.user
}
