import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { connect } from "node:net"
import { buffer } from "node:stream/consumers"
import { expect } from "@effect/vitest"
import { Pod } from "@kubeverb/kinds"
import { forwardLocalPort, portForward } from "@kubeverb/pod"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Deferred, Effect, Exit, Queue, Scope, Stream } from "effect"
import { TestClock } from "effect/testing"
import { failure, flood, textOf } from "./support.ts"

/** Sends back so many bytes, and closes. */
const echo =
  (length: number) =>
  ({ incoming, write }) => {
    let left = length
    return Stream.runForEachWhile(incoming, (data) => Effect.as(write(data), (left -= data.length) > 0))
  }
const refusing = ({ port, write }) => (port === 80 ? write("ok") : Effect.fail("connection refused"))
const errorOf = (socket) => Effect.promise(async () => (await once(socket.resume(), "error"))[0].code)

onCluster("a tunnel carries bytes both ways, and ends when the pod closes", function* () {
  yield* runPod("web", { portForward: (it) => Effect.andThen(it.write(`${it.port} `), echo(6)(it)) })
  const tunnel = yield* portForward(Pod, "web", 5432)
  yield* tunnel.write("héllo")
  expect(yield* textOf(tunnel.incoming)).toBe("5432 héllo")
})

onCluster("a tunnel fails if nothing listens", function* () {
  yield* runPod("web", { portForward: refusing })
  expect(yield* failure(textOf((yield* portForward(Pod, "web", 81)).incoming))).toEqual([
    "ServerError",
    expect.stringMatching(/\(portforward\): error forwarding port 81.*connection refused$/),
  ])
  expect((yield* failure(portForward(Pod, "none", 80)))[0]).toBe("NotFound")
})

onCluster("a listener carries several connections at once, also of clients that have finished sending", function* () {
  const length = 2 * 1024 * 1024
  yield* runPod("web", { portForward: echo(length) })
  const local = yield* forwardLocalPort(Pod, "web", 80)
  expect(local.host).toBe("127.0.0.1")
  const comesBack = async (sent) => sent.equals(await buffer(connect(local).end(sent)))
  const all = () => Promise.all([1, 2, 3].map(() => comesBack(randomBytes(length))))
  expect(yield* Effect.promise(all)).toEqual([true, true, true])
})

onCluster("a client that is still sending gets the pod's last words", function* () {
  yield* runPod("web", { portForward: refusing })
  const socket = connect({ ...(yield* forwardLocalPort(Pod, "web", 80)), allowHalfOpen: true })
  let heard = ""
  socket.on("data", (data) => (heard += data)).end(Buffer.alloc(32 * 1024 * 1024))
  yield* Effect.promise(() => once(socket, "close"))
  expect(heard).toBe("ok")
})

onCluster("a failed connection is reset and reported, and the listener goes on", function* () {
  const errors = yield* Queue.unbounded()
  yield* runPod("web", { portForward: refusing })
  const local = yield* forwardLocalPort(Pod, "web", 81, { onError: (error) => Queue.offer(errors, error) })
  for (const _ of [1, 2]) {
    expect(yield* errorOf(connect(local))).toBe("ECONNRESET")
    expect((yield* Queue.take(errors)).message).toContain("connection refused")
  }
})

onCluster("lets go of the pod some time after a client has left", function* () {
  const left = yield* Deferred.make()
  yield* runPod("web", { portForward: () => Effect.ensuring(Effect.never, Deferred.succeed(left, true)) })
  yield* Effect.gen(function* () {
    connect(yield* forwardLocalPort(Pod, "web", 80))
      .end("bye")
      .resume()
    const turn = Effect.promise(() => new Promise((resolve) => setImmediate(resolve)))
    yield* Effect.forkChild(Effect.forever(Effect.andThen(TestClock.adjust("1 second"), turn)))
    expect(yield* Deferred.await(left)).toBe(true)
  }).pipe(Effect.provide(TestClock.layer()))
})

onCluster("a client that does not read holds back the pod, and closing the scope ends both", function* () {
  const { source, settled } = flood()
  const left = yield* Deferred.make()
  yield* runPod("web", {
    portForward: ({ write }) => Effect.ensuring(Stream.runForEach(source, write), Deferred.succeed(left, true)),
  })
  const scope = yield* Scope.make()
  const local = yield* Scope.provide(forwardLocalPort(Pod, "web", 80), scope)
  const socket = connect(local).on("error", () => {})
  expect(yield* settled).toBeLessThan(2048)
  yield* Scope.close(scope, Exit.void)
  yield* Effect.promise(() => new Promise((resolve) => socket.once("close", resolve).resume()))
  expect(yield* Deferred.await(left)).toBe(true)
})

onCluster("a listener fails at once for a missing pod or a port in use", function* () {
  expect((yield* failure(forwardLocalPort(Pod, "web", 80)))[0]).toBe("NotFound")
  yield* runPod("web", {})
  const { port } = yield* forwardLocalPort(Pod, "web", 80)
  expect(yield* failure(forwardLocalPort(Pod, "web", 80, { localPort: port }))).toEqual([
    "InvalidRequest",
    expect.stringContaining("address already in use"),
  ])
})
