// A stand-in for a kubelet, on loopback behind the real API server. It takes the mock's pod behaviors but shares no code
// with the mock, and packages/verbs/pod/test/kubectl.cluster.test.ts has kubectl vouch for its logs, exec and attach.
// For port-forward, where kubectl speaks SPDY, kubelet.cluster.test.ts has @kubernetes/client-node do so.
import { once } from "node:events"
import { createServer } from "node:https"
import { create, remove } from "@kubeverb/crud"
import { Node, Pod } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { MockCluster, type PodBehavior } from "@kubeverb/transport-mock"
import { Cause, Effect, FiberSet, Queue, Stream } from "effect"
import { createWebSocketStream, WebSocketServer } from "ws"
import { controlPlane, unique } from "./cluster.ts"
import { spdyChannels } from "./spdy.ts"

const v4 = "v4.channel.k8s.io"
const v5 = "v5.channel.k8s.io"

const run = (supply) =>
  Effect.suspend(() => {
    const supplied = supply()
    return Effect.isEffect(supplied) ? supplied : Effect.succeed(supplied)
  })
const wordsOf = (cause) => String(Cause.squash(cause)?.message ?? Cause.squash(cause))

const containerLogs = Effect.fnUntraced(function* ({ pod, container, query, behavior: { logs } }, response) {
  const [follow, previous] = [query.get("follow") === "true", query.get("previous") === "true"]
  const request = { pod, container, follow, previous, query: Object.fromEntries(query) }
  if (logs?.refusal) return void response.writeHead(logs.code).end(logs.refusal)
  const log = typeof logs === "string" ? logs : yield* run(() => logs(request))
  if (typeof log === "string") {
    const lines = log.split(/(?<=\n)/).filter(Boolean)
    const kept = lines.slice(Math.max(0, lines.length - Number(query.get("tailLines") ?? Infinity)))
    const stamp = query.get("timestamps") === "true" ? new Date().toISOString().replace("Z", "000000Z ") : ""
    return void response.end(kept.map((line) => stamp + line).join(""))
  }
  response.flushHeaders()
  yield* Stream.runForEach(log, (piece) => Effect.promise(() => new Promise((done) => response.write(piece, done))))
  response.end()
})

/** Reads the client's messages no faster than `receive` takes them, and gives a way to send on a channel. */
const channelsOf = Effect.fnUntraced(function* (socket, receive) {
  const messages = createWebSocketStream(socket, { readableObjectMode: true }).on("error", () => {})
  yield* Stream.fromAsyncIterable(messages.iterator({ destroyOnReturn: false }), String).pipe(
    Stream.runForEach((message) => receive(message[0], message.subarray(1))),
    Effect.ignore,
    Effect.ensuring(Effect.sync(() => messages.on("data", () => {}))),
    Effect.forkChild,
  )
  return (channel: number) => (data) =>
    Effect.callback((resume) =>
      socket.send(Buffer.concat([Buffer.of(channel), Buffer.from(data)]), () => resume(Effect.void)),
    )
})

const statusOf = (exitCode: number) =>
  exitCode === 0
    ? { status: "Success" }
    : {
        status: "Failure",
        message: `command terminated with non-zero exit code: ${exitCode}`,
        reason: "NonZeroExitCode",
        details: { causes: [{ reason: "ExitCode", message: `${exitCode}` }] },
      }

const remoteCommand = Effect.fnUntraced(function* ({ route, pod, container, query, behavior }, open) {
  const [input, tty] = [query.get("input") === "1", query.get("tty") === "1"]
  const stdin = yield* Queue.bounded(4)
  const sizes = yield* Queue.unbounded()
  const send = yield* open((channel, data) => {
    if (channel === 0) return Queue.offer(stdin, data)
    if (channel === 255 && data[0] === 0) return Queue.end(stdin)
    if (channel !== 4) return Effect.void
    const { Width, Height } = JSON.parse(data)
    return Queue.offer(sizes, { columns: Width, rows: Height })
  })
  // A kubelet says that it is ready with an empty message.
  yield* send(1)("")
  const process = {
    pod,
    container,
    command: query.getAll("command"),
    tty,
    stdin: input ? Stream.fromQueue(stdin) : Stream.empty,
    sizes: Stream.fromQueue(sizes),
    stdout: send(1),
    stderr: send(tty ? 1 : 2),
  }
  const status = yield* run(() => behavior[route](process)).pipe(
    Effect.tap(({ stdout }) => (stdout ? process.stdout(stdout) : Effect.void)),
    Effect.tap(({ stderr }) => (stderr ? process.stderr(stderr) : Effect.void)),
    Effect.map(({ exitCode = 0 }) => statusOf(exitCode)),
    Effect.catchCause((cause) =>
      Effect.succeed({ status: "Failure", reason: "InternalError", message: wordsOf(cause) }),
    ),
  )
  yield* send(3)(JSON.stringify({ metadata: {}, ...status }))
})

const portForward = Effect.fnUntraced(function* ({ pod, query, behavior }, socket) {
  const port = Number(query.get("port"))
  const incoming = yield* Queue.bounded(4)
  const send = yield* channelsOf(socket, (_, data) => Queue.offer(incoming, data))
  for (const channel of [0, 1]) yield* send(channel)(new Uint8Array(Uint16Array.of(port).buffer))
  yield* run(() => behavior.portForward({ pod, port, incoming: Stream.fromQueue(incoming), write: send(0) })).pipe(
    Effect.catchCause((cause) => send(1)(`error forwarding port ${port}: ${wordsOf(cause)}`)),
  )
})

/** Serves one pod until the scope closes, and gives the name of its Node. */
const startKubelet = Effect.fnUntraced(function* (pod, behavior: PodBehavior) {
  const fork = yield* FiberSet.makeRuntime()
  const callOf = ({ url }) => {
    const { pathname, searchParams: query } = new URL(url, "https://127.0.0.1")
    const [, route, , , container] = pathname.split("/")
    return { route, pod, container, query, behavior }
  }
  const until = (connection, effect) => {
    const fiber = fork(effect)
    connection.once("close", () => fiber.interruptUnsafe())
  }
  const server = createServer(yield* Effect.flatMap(makeAuthority, serverCertificate), (request, response) =>
    until(
      response,
      Effect.onError(containerLogs(callOf(request), response), () => Effect.sync(() => response.destroy())),
    ),
  )
  const handleProtocols = (offered) => [...offered].find((protocol) => protocol === v5 || protocol === v4) ?? false
  const sockets = new WebSocketServer({ noServer: true, handleProtocols })
  server.on("upgrade", (request, socket, head) => {
    if (request.headers.upgrade !== "SPDY/3.1") {
      return sockets.handleUpgrade(request, socket, head, (opened) => sockets.emit("connection", opened, request))
    }
    const call = callOf(request)
    until(
      socket.on("error", () => {}),
      Effect.scoped(remoteCommand(call, (receive) => spdyChannels(socket, call.query, receive))),
    )
  })
  sockets.on("connection", (socket, request) => {
    const call = callOf(request)
    // Only version 5 can close a channel.
    const open = (receive) =>
      channelsOf(socket, (channel, data) =>
        channel === 255 && socket.protocol !== v5 ? Effect.void : receive(channel, data),
      )
    until(
      socket,
      Effect.ensuring(
        call.route === "portForward" ? portForward(call, socket) : remoteCommand(call, open),
        Effect.sync(() => socket.close(1000)),
      ),
    )
  })
  yield* Effect.acquireRelease(
    Effect.promise(() => once(server.listen(0, "127.0.0.1"), "listening")),
    () => Effect.sync(() => (server.close().closeAllConnections(), sockets.clients.forEach((it) => it.terminate()))),
  )
  const name = unique("node")
  const status = {
    addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
    daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
  }
  yield* Effect.acquireRelease(create(Node, { metadata: { name }, status }), () => Effect.ignore(remove(Node, name)))
  return name
})

/** Makes a running Pod that behaves so: in the mock, or on the real server with a stand-in for its kubelet. */
export const runPod = Effect.fnUntraced(function* (
  name: string,
  behavior: PodBehavior,
  { containers = ["app"], status = {}, tty = false, ...metadata }: Record<string, any> = {},
) {
  const spec = { containers: containers.map((name) => ({ name, image: "app:1", stdin: true, tty })) }
  const pod = { metadata: { name, ...metadata }, spec }
  if (!controlPlane) yield* MockCluster.use((mock) => mock.supplyPods({ [name]: behavior }))
  const nodeName = controlPlane ? yield* startKubelet(pod, behavior) : "node"
  yield* create(Pod, { ...pod, spec: { ...spec, nodeName } })
  const running = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] }
  return yield* patchStatus(Pod, { metadata: { name }, status: { ...running, ...status } })
})
