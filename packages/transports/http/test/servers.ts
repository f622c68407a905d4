// Servers and proxies on loopback, for the tests of all three transports.
import { EventEmitter, once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import * as http from "node:http"
import * as http2 from "node:http2"
import * as https from "node:https"
import * as net from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { KubeRequest, Transport } from "@kubeverb/core"
import { clientCertificate, makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { Effect, Schedule, Stream } from "effect"
import { type WebSocket, WebSocketServer } from "ws"

export const authority = await Effect.runPromise(makeAuthority)
export const strangerCa = (await Effect.runPromise(makeAuthority)).cert
export const certificateFor = (name: string) => clientCertificate(authority, { name })
const serving = await Effect.runPromise(serverCertificate(authority, ["127.0.0.1", "2001:db8::1", "kube.invalid"]))

export const request = (path = "/", more = {}) => KubeRequest.make({ verb: "test", path, ...more })
export const send = (path?: string, more?: object) => Transport.use((t) => t.send(request(path, more)))
export const stream = (path?: string, more?: object) => Transport.use((t) => t.stream(request(path, more)))
export const connect = (path?: string, more?: object) => Transport.use((t) => t.connect(request(path, more)))
export const json = (path?: string, more?: object) => Effect.map(send(path, more), ({ body }) => JSON.parse(body))
export const text = <E>(bytes: Stream.Stream<Uint8Array, E>) => Stream.mkString(Stream.decodeText(bytes))

/** Waits for something that gives no event. */
export const until = (holds: () => boolean) =>
  Effect.repeat(Effect.sync(holds), { until: (done) => done, schedule: Schedule.spaced("5 millis") })

export const jwt = (claims: object) => `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.c2ln`

/** A temporary folder with these files in it. */
export const folder = (files: Record<string, string | Uint8Array> = {}) =>
  Effect.acquireRelease(
    Effect.sync(() => {
      const path = mkdtempSync(join(tmpdir(), "kubeverb-transport-"))
      const write = (name: string, content: string | Uint8Array) => {
        writeFileSync(join(path, name), content, { mode: 0o700 })
        return join(path, name)
      }
      for (const [name, content] of Object.entries(files)) write(name, content)
      return { path, write }
    }),
    ({ path }) => Effect.sync(() => rmSync(path, { recursive: true })),
  )

/** Sets environment variables until the scope closes. */
export const environment = (variables: Record<string, string>) =>
  Effect.acquireRelease(
    Effect.sync(() => {
      const before = Object.keys(variables).map((name) => [name, process.env[name]] as const)
      Object.assign(process.env, variables)
      return before
    }),
    (before) =>
      Effect.sync(() => {
        for (const [name, value] of before) {
          if (value === undefined) delete process.env[name]
          else process.env[name] = value
        }
      }),
  )

export const listen = <S extends net.Server>(server: S, host = "127.0.0.1") =>
  Effect.acquireRelease(
    Effect.promise(async () => {
      const open = new Set<net.Socket>()
      const state = { raw: server, port: 0, open, opened: 0 }
      server.on("connection", (socket: net.Socket) => {
        state.opened++
        open.add(socket.on("error", () => {}).once("close", () => open.delete(socket)))
      })
      await once(server.listen(0, host), "listening")
      state.port = (server.address() as net.AddressInfo).port
      return state
    }),
    ({ open }) => Effect.sync(() => (server.close(), open.forEach((socket) => socket.destroy()))),
  )

type Handler = (request: http2.Http2ServerRequest, response: http2.Http2ServerResponse) => unknown

/** What the server saw of a request. */
export const seen = ({ rawHeaders, socket, url, method, httpVersion }) => {
  const headers: Record<string, Array<string>> = {}
  for (let i = 0; i < rawHeaders.length; i += 2) {
    ;(headers[rawHeaders[i].toLowerCase()] ??= []).push(Buffer.from(rawHeaders[i + 1], "latin1").toString())
  }
  return { url, method, httpVersion, headers, subject: socket.getPeerCertificate?.().subject?.CN }
}

export const echo: Handler = async (request, response) => {
  const head = seen(request)
  response.end(JSON.stringify({ ...head, body: Buffer.concat(await request.toArray()).toString() }))
}

/** An HTTPS server that speaks both protocols. `options` are what a transport needs to reach it. */
export const serve = (handler: Handler = echo, { host = "127.0.0.1", ...tls } = {}) =>
  Effect.suspend(() => {
    const asks = { ca: authority.cert, requestCert: true, rejectUnauthorized: false }
    const server = http2.createSecureServer({ ...serving, ...asks, allowHTTP1: true, ...tls }, handler)
    return Effect.map(listen(server, host), (state) =>
      Object.assign(state, { options: { server: `https://127.0.0.1:${state.port}`, ca: authority.cert } }),
    )
  })

const splice = (client: net.Socket, port: number) => {
  const upstream = net.connect(port, "127.0.0.1")
  for (const [from, to] of [
    [client, upstream],
    [upstream, client],
  ]) {
    from
      .on("error", () => {})
      .on("close", () => to.destroy())
      .pipe(to)
  }
  return upstream
}

/** Passes TCP on to a port until `silence`, after which the open connections carry nothing and stay open. */
export const relay = (port: number) =>
  Effect.suspend(() => {
    const events = new EventEmitter()
    const server = net.createServer((client) => {
      const upstream = splice(client, port)
      events.once("silence", () => [client, upstream].forEach((socket) => socket.unpipe().resume()))
    })
    return Effect.map(listen(server), (state) => ({
      server: `https://127.0.0.1:${state.port}`,
      silence: () => events.emit("silence"),
    }))
  })

/** A CONNECT proxy. Whatever it is asked for, it connects to `port` on loopback. */
export const connectProxy = (port: number, { login = "", tls = false } = {}) =>
  Effect.suspend(() => {
    const asked: Array<string> = []
    const server = (tls ? https.createServer(serving) : http.createServer()).on("connect", (request, client) => {
      asked.push(request.url)
      if (login && request.headers["proxy-authorization"] !== `Basic ${btoa(login)}`) {
        return void client.end("HTTP/1.1 407 Who are you\r\n\r\n")
      }
      client.write("HTTP/1.1 200 OK\r\n\r\n")
      splice(client, port)
    })
    return Effect.map(listen(server), (state) => ({ host: `127.0.0.1:${state.port}`, asked }))
  })

/** A SOCKS5 proxy that wants a login. Whatever it is asked for, it connects to `port` on loopback. */
export const socksProxy = (port: number, { login = "" } = {}) =>
  Effect.suspend(() => {
    const asked: Array<string> = []
    const talk = async (client: net.Socket) => {
      const next = async (): Promise<Buffer> => (await once(client, "data"))[0]
      await next()
      client.write(Uint8Array.of(5, 2))
      const given = await next()
      const accepted = `${given.toString("utf8", 2, 2 + given[1])}:${given.toString("utf8", 3 + given[1])}` === login
      client.write(Uint8Array.of(1, accepted ? 0 : 1))
      const target = await next()
      const host = target[3] === 1 ? target.subarray(4, 8).join(".") : target.subarray(5, -2).toString()
      asked.push(`${host}:${target.readUInt16BE(target.length - 2)}`)
      client.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
      splice(client, port)
    }
    const server = net.createServer((client) => void talk(client).catch(() => {}))
    return Effect.map(listen(server), (state) => ({ host: `127.0.0.1:${state.port}`, asked }))
  })

/** A server that also takes WebSockets, with the first subprotocol that is offered. */
export const serveSockets = (onSocket: (socket: WebSocket, request: http.IncomingMessage) => unknown) =>
  Effect.tap(serve(), ({ raw }) =>
    Effect.sync(() => {
      new WebSocketServer({ server: raw as never }).on("connection", (socket, request) =>
        onSocket(
          socket.on("error", () => {}),
          request,
        ),
      )
    }),
  )
