import { Failure } from "../Failure.ts"
import { showQuotedList } from "../json.ts"
import type { Message, RequestContext } from "../request/Call.ts"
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

/** What a client may read with no credentials. */
const publicPath = /^\/(?:healthz|livez|readyz|version\/?)$/

/** A browser cannot set the headers of a WebSocket, so it offers its token as a subprotocol. */
const bearerProtocol = ({ header }: Pick<Message, "header">): string | undefined => {
  const encoded = /base64url\.bearer\.authorization\.k8s\.io\.([\w-]+)/.exec(header("sec-websocket-protocol"))?.[1]
  return encoded && `Bearer ${Buffer.from(encoded, "base64url").toString()}`
}

/** The user of a request's client certificate, or else of its token. In process, a request with none is an administrator's. */
export const authenticate = (arrival: Context & Pick<Message, "request" | "header">): User => {
  const { connection, path } = arrival.request
  if (connection?.user) return connection.user
  const authorization = bearerProtocol(arrival) ?? arrival.header("authorization")
  if (authorization === "" && connection === undefined) return administrator
  if (authorization === "" && publicPath.test(path)) return authenticated({ username: "system:anonymous" })
  const found = reviewToken(arrival, /^bearer (.*)/i.exec(authorization)?.[1] ?? "")
  if (typeof found === "string") throw new Failure(401, "Unauthorized", "Unauthorized")
  return found.user
}
