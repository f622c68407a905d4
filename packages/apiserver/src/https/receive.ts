import type { IncomingMessage } from "node:http"
import type { Http2ServerRequest } from "node:http2"
import type { TLSSocket } from "node:tls"
import type { KubeRequest } from "@kubeverb/core"
import { authenticated, type User } from "../auth/User.ts"
import { mockRequest, type Received } from "../request/MockRequest.ts"

type Request = IncomingMessage | Http2ServerRequest

/** Node joins the values of a repeated header with commas, which the name of a group may hold. */
const headersOf = ({ rawHeaders }: Request): KubeRequest.Parameters => {
  const headers: Record<string, Array<string>> = Object.create(null) as {}
  for (let index = 0; index < rawHeaders.length; index += 2) {
    ;(headers[(rawHeaders[index] ?? "").toLowerCase()] ??= []).push(rawHeaders[index + 1] ?? "")
  }
  return Object.fromEntries(
    Object.entries(headers).map(([name, values]) => [name, values.length > 1 ? values : values.join()]),
  )
}

/** The user of a client certificate that the server's authority signed: CN is the name, and each O a group. */
const userOf = (socket: TLSSocket): User | undefined => {
  if (!socket.authorized) return undefined
  const { subject, fingerprint256 } = socket.getPeerCertificate()
  const username = [subject?.CN ?? []].flat().at(-1)
  if (!username) return undefined
  const id = `X509SHA256=${fingerprint256.replaceAll(":", "").toLowerCase()}`
  const extra = { "authentication.kubernetes.io/credential-id": [id] }
  return authenticated({ username, groups: [subject.O ?? []].flat(), extra })
}

/** Reading a certificate costs more than most requests, so it is done once for each connection. */
const connections = new WeakMap<object, Received["connection"]>()

const connectionOf = (request: Request): Received["connection"] => {
  const key = ("stream" in request ? request.stream.session : undefined) ?? request.socket
  const connection = connections.get(key) ?? { user: userOf(request.socket as TLSSocket) }
  connections.set(key, connection)
  return connection
}

/** A request that came over TLS, as the server takes it. */
export const receive = (request: Request, body: Uint8Array = new Uint8Array()): Received => ({
  ...mockRequest(request.method ?? "GET", request.url ?? "/", headersOf(request), body),
  connection: connectionOf(request),
})
