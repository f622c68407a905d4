import { once } from "node:events"
import * as net from "node:net"
import * as tls from "node:tls"
import { createSecureContext, getCACertificates, type SecureContext } from "node:tls"
import * as Redacted from "effect/Redacted"
import type { ClientCertificate } from "../credentials/Credential.ts"
import type { Settings } from "../Settings.ts"
import type { Proxy } from "./Address.ts"

/**
 * Trusts what kubectl would: any certificate in `ca`, even an intermediate or the server's own. With no `ca`, it trusts
 * the operating system's authorities as well as Node's.
 */
export const secureContext = (ca?: string | Array<string>, certificate?: ClientCertificate): SecureContext =>
  createSecureContext({
    ca: ca ?? [...new Set([...getCACertificates("default"), ...getCACertificates("system")])],
    allowPartialTrustChain: true,
    ...(certificate && { cert: certificate.cert, key: Redacted.value(certificate.key) }),
  })

/** A connection could not be opened. */
export class DialError extends Error {
  override readonly name = "DialError"
  /** Whether it was TLS that failed, and not the connection under it. */
  readonly isTls: boolean
  override readonly cause: NodeJS.ErrnoException
  /** Whether it replaces a connection that got a GOAWAY. The requests that wait for it were then never processed. */
  followsGoAway = false

  constructor(cause: NodeJS.ErrnoException, isTls: boolean) {
    super(cause.message, { cause })
    this.cause = cause
    this.isTls = isTls
  }
}

/** A connection that is being opened. Destroying `root`, the TCP socket, ends it at any stage. */
export interface PendingConnection {
  readonly root: net.Socket
  /** Fails with a `DialError`. */
  readonly ready: Promise<net.Socket>
}

const secure = async (socket: net.Socket, name: string, options?: tls.ConnectionOptions): Promise<net.Socket> => {
  // `host` is what the certificate is checked against. An IP address may not be sent as the name in the handshake.
  const secured = tls.connect({ ...options, socket, host: name, ...(net.isIP(name) ? {} : { servername: name }) })
  // An error with no listener would crash the process, and the socket has none between its users.
  secured.on("error", () => {})
  await once(secured, "secureConnect").catch((error: NodeJS.ErrnoException) => {
    // The certificate on a name mismatch refers to itself, which would make JSON.stringify throw.
    if ("cert" in error) Object.defineProperty(error, "cert", { enumerable: false })
    throw new DialError(error, error.syscall === undefined && error.code !== "ECONNRESET")
  })
  return secured
}

/** Reading the system's authorities is slow, so all connections to one HTTPS proxy share a context. */
const proxyContexts = new WeakMap<Proxy, tls.SecureContext>()

const contextFor = (proxy: Proxy): tls.SecureContext => {
  const context = proxyContexts.get(proxy) ?? secureContext()
  proxyContexts.set(proxy, context)
  return context
}

/** Opens TCP, then the proxy's tunnel, then TLS. Requests, streams and WebSockets all start here. */
export const dial = (settings: Settings, context: tls.SecureContext | undefined, http2: boolean): PendingConnection => {
  const { address, proxy, connectTimeout } = settings
  const { host, port } = proxy ?? address
  const root = net.connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: settings.pingInterval })

  const open = async (): Promise<net.Socket> => {
    await once(root, "connect")
    const socket = proxy?.tls ? await secure(root, proxy.host, { secureContext: contextFor(proxy) }) : root
    if (proxy !== undefined) await (await import("./tunnel.ts")).tunnel(socket, proxy, address)
    if (!address.tls) return socket
    const ALPNProtocols = http2 ? ["h2", "http/1.1"] : ["http/1.1"]
    return secure(socket, settings.tlsServerName, {
      secureContext: context,
      ALPNProtocols,
      rejectUnauthorized: settings.verify,
    })
  }

  const ready = new Promise<net.Socket>((resolve, reject) => {
    const fail = (error: Error): void => {
      reject(error instanceof DialError ? error : new DialError(error, false))
      root.destroy()
    }
    const timedOut = (): void =>
      fail(Object.assign(new Error(`no response in ${connectTimeout} ms`), { code: "ETIMEDOUT" }))
    const timer = setTimeout(timedOut, connectTimeout)
    const closed = (): void => {
      clearTimeout(timer)
      // Wait a turn, so that the step in progress can fail first with a more specific error.
      setImmediate(fail, Object.assign(new Error("the connection was closed"), { code: "ECONNRESET" }))
    }
    root.on("error", () => {}).once("close", closed)
    open().then((socket) => {
      clearTimeout(timer)
      root.off("close", closed)
      resolve(socket)
    }, fail)
  })
  return { root, ready }
}
