import type { Socket } from "node:net"
import { Check, type Kind, KubeError, type Transport, type Verb } from "@kubeverb/core"
import { OptionRules, refuse, toEffect } from "@kubeverb/core/internal"
import type { Pod } from "@kubeverb/kinds"
import { listen } from "@kubeverb/serving/internal/listen"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { readPod } from "./internal/containers.ts"
import type { HasPods } from "./podsOf.ts"
import { forwardRequest, portForward, type Tunnel } from "./portForward.ts"

/** The options of `forwardLocalPort`. */
export interface LocalPortOptions extends Verb.Options {
  /** By default a free one. */
  readonly localPort?: number | undefined
  /** Called with why a connection failed. By default a warning is logged. The listener goes on either way. */
  readonly onError?: ((error: KubeError) => Effect.Effect<void> | PromiseLike<unknown> | void) | undefined
}

/** Where a listener is. */
export interface LocalPort {
  /** Always loopback, since whoever connects reaches the pod with your credentials. */
  readonly host: "127.0.0.1"
  readonly port: number
}

const problemWith = Check.options<LocalPortOptions>({
  ...OptionRules.place,
  localPort: (option, value) => Check.integer(option, value, { min: 0, max: 65_535 }),
  onError: Check.callback,
})

const host = "127.0.0.1"

/**
 * The pod cannot be told that a client has finished sending, and such a client may be waiting for a response or may have
 * left. So its connection is kept until the pod has been silent for one whole period of this length.
 */
const halfCloseTimeout = "5 seconds"

const upload = (socket: Socket, tunnel: Tunnel): Effect.Effect<void> =>
  Stream.fromAsyncIterable<Uint8Array, unknown>(socket.iterator({ destroyOnReturn: false }), (error) => error).pipe(
    Stream.runForEach(tunnel.write),
    // Whichever side broke, the download or the socket's own closing reports it.
    Effect.ignore,
  )

/** Carries one connection until the pod closes it, or until `halfCloseTimeout` has passed. */
const relay = Effect.fnUntraced(function* (socket: Socket, tunnel: Tunnel): Effect.fn.Return<void, KubeError> {
  let isWriting = false
  let hasReceived = false
  const deliver = (data: Uint8Array): Effect.Effect<void> =>
    Effect.callback((resume) => {
      isWriting = true
      socket.write(data, () => {
        isWriting = false
        hasReceived = true
        resume(Effect.void)
      })
    })
  const untilSilent = Effect.gen(function* () {
    do {
      hasReceived = false
      yield* Effect.sleep(halfCloseTimeout)
    } while (hasReceived || isWriting)
  })
  yield* Effect.raceFirst(
    Stream.runForEach(tunnel.incoming, deliver),
    Effect.andThen(upload(socket, tunnel), untilSilent),
  )
})

/**
 * Listens on loopback until the scope closes, and forwards each connection to a TCP port of a pod, as
 * `kubectl port-forward` does. It fails at once if there is no pod. For a workload or a Service, each connection picks
 * its pod anew, so the listener outlasts a rollout.
 */
export const forwardLocalPort = Effect.fnUntraced(function* <T extends Pod | HasPods>(
  kind: Kind<NoInfer<T>>,
  name: string,
  port: number,
  options: LocalPortOptions = {},
): Effect.fn.Return<LocalPort, KubeError, Transport | Scope.Scope> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse("portForward", kind, problem)
  const { namespace, localPort = 0, onError = (error) => Effect.logWarning(error.message) } = options
  const request = yield* forwardRequest(kind, name, port, options)
  if (kind.kind === "Pod") yield* readPod(request.verb, name, options)

  const forward = (socket: Socket): Effect.Effect<void, never, Transport> =>
    portForward(kind, name, port, { namespace }).pipe(
      Effect.flatMap((tunnel) => relay(socket, tunnel)),
      Effect.scoped,
      Effect.matchEffect({
        // What the client still sends is dropped: left unread, it would turn the close into a reset.
        onSuccess: () => Effect.sync(() => void socket.end().on("data", () => {})),
        // A reset, so that the client does not take half a response for a whole one.
        onFailure: (error) =>
          Effect.ensuring(
            toEffect(onError(error)),
            Effect.sync(() => socket.resetAndDestroy()),
          ),
      }),
    )

  const fork = yield* FiberSet.makeRuntime<Transport>()
  // Not imported, so that the other verbs of this package can be bundled for a browser.
  const server = process.getBuiltinModule("node:net").createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    const fiber = fork(forward(socket.on("error", () => {})))
    socket.once("close", () => fiber.interruptUnsafe())
  })
  const listening = Effect.mapError(listen(server, { port: localPort, host }), (cause) =>
    KubeError.make(request, { _tag: "InvalidRequest" }, cause.message, { cause }),
  )
  return { host, port: yield* listening }
})
