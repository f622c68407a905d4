import { once } from "node:events"
import type { IncomingMessage } from "node:http"
import { isIPv6, type Socket } from "node:net"
import * as Redacted from "effect/Redacted"
import { basicAuthorization } from "../credentials/Credential.ts"
import type { Address, Proxy } from "./Address.ts"

const overHttp = async (socket: Socket, { username, password }: Proxy, { host, port }: Address): Promise<void> => {
  const authority = `${isIPv6(host) ? `[${host}]` : host}:${port}`
  const login = username === "" ? {} : { "proxy-authorization": basicAuthorization({ username, password }) }
  const headers = { host: authority, connection: "keep-alive", ...login }
  // In a bundle an import would run at every start, and one of node:http loads Node's own fetch.
  const { request } = process.getBuiltinModule("node:http")
  const asking = request({ method: "CONNECT", path: authority, headers, createConnection: () => socket }).end()
  const [response] = (await once(asking, "connect")) as [IncomingMessage]
  if (response.statusCode !== 200) throw new Error(`the proxy responded with HTTP ${response.statusCode}`)
}

const overSocks = async (socket: Socket, proxy: Proxy, { host, port }: Address): Promise<void> => {
  const { SocksClient } = await import("socks")
  const login = proxy.username === "" ? {} : { userId: proxy.username, password: Redacted.value(proxy.password) }
  if (socket.destroyed) throw new Error("the proxy closed the connection")
  await SocksClient.createConnection({
    command: "connect",
    existing_socket: socket,
    proxy: { type: 5, host: proxy.host, port: proxy.port, ...login },
    destination: { host, port },
  }).catch((error: Error) => {
    // The library's error carries its options, the password among them.
    throw new Error(error.message)
  })
}

/** Has the proxy at the other end of `socket` pass all that follows on to `server`, whose name it resolves itself. */
export const tunnel = (socket: Socket, proxy: Proxy, server: Address): Promise<void> =>
  proxy.socks ? overSocks(socket, proxy, server) : overHttp(socket, proxy, server)
