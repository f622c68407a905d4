import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import type * as Stream from "effect/Stream"
import { readErrorBody } from "./internal/decode.ts"
import { makeResolver, readResources } from "./internal/discovery.ts"
import { encode, type EncodedRequest } from "./internal/encode.ts"
import type { Descriptor, Resource } from "./Kind.ts"
import { KubeError } from "./KubeError.ts"
import type { KubeRequest } from "./KubeRequest.ts"
import type { KubeResponse, ResponseHead } from "./KubeResponse.ts"
import { RequestGuard } from "./references.ts"

/** A response whose body is still arriving. Run `body` once, inside the scope that opened it. */
export interface StreamResponse extends ResponseHead {
  /** Fails with `Unreachable` if the connection breaks before the server has ended it. */
  readonly body: Stream.Stream<Uint8Array, KubeError>
}

/** An open WebSocket. Offer subprotocols in the request's `sec-websocket-protocol` header. Its scope closes it. */
export interface SocketResponse extends ResponseHead {
  /** The subprotocol that the server chose. */
  readonly protocol: string
  /** One element for each message. It ends when the server closes the socket, and fails if the connection breaks. */
  readonly messages: Stream.Stream<Uint8Array, KubeError>
  /** Sends one binary message, and waits while the connection is full. */
  readonly write: (message: Uint8Array) => Effect.Effect<void, KubeError>
}

/** The three kinds of call. Interrupting one, or closing its scope, aborts its request. */
export interface Calls<Request = KubeRequest> {
  /** Gets a whole response. */
  readonly send: (request: Request) => Effect.Effect<KubeResponse, KubeError>
  /** Gets a response as soon as it starts. */
  readonly stream: (request: Request) => Effect.Effect<StreamResponse, KubeError, Scope.Scope>
  /** Opens a WebSocket. */
  readonly connect: (request: Request) => Effect.Effect<SocketResponse, KubeError, Scope.Scope>
}

/** Where a transport's requests go. It holds no credential. */
export interface ClusterInfo {
  /** The API server's URL. */
  readonly server: string
  /** The cluster's name in a kubeconfig. */
  readonly name?: string | undefined
  readonly insecureSkipTlsVerify: boolean
}

/** What a `Transport` does. A response that is not 2xx is a `KubeError`. */
export interface TransportService extends Calls {
  /** The namespace of a call that names none. */
  readonly namespace: string
  /** Absent where there is no server, as with the mock. */
  readonly cluster?: ClusterInfo | undefined
  /** A kind's plural and scope. Discovery is sent to the caller's `Transport`, so it passes all the middleware. */
  readonly resolve: (kind: Descriptor) => Effect.Effect<Resource, KubeError, Transport>
}

const isOk = ({ code }: ResponseHead): boolean => code >= 200 && code < 300

const encoded = <A, R>(
  request: KubeRequest,
  call: (request: EncodedRequest) => Effect.Effect<A, KubeError, R>,
): Effect.Effect<A, KubeError, R> =>
  Effect.withFiber((fiber) => {
    const refusal = fiber.getRef(RequestGuard)(request)
    if (refusal !== undefined) return Effect.fail(refusal)
    const result = encode(request)
    return Result.isSuccess(result) ? call(result.success) : Effect.fail(KubeError.invalid(request, result.failure))
  })

/** The service that carries requests to one cluster. It is all that a verb needs. */
export class Transport extends Context.Service<Transport, TransportService>()("@kubeverb/core/Transport") {
  /**
   * Builds a transport from its three calls. It adds `resolve` with a cache of its own, refuses requests that cannot be
   * sent, and turns what `send` and `stream` return into a `KubeError` unless it is 2xx. `connect` reports a refused
   * handshake itself, with `KubeError.fromResponse`.
   */
  static make(
    calls: Calls<EncodedRequest> & Pick<TransportService, "namespace" | "cluster">,
  ): Effect.Effect<TransportService> {
    const resolver = makeResolver((apiVersion) => Transport.use(({ send }) => readResources(send, apiVersion)))
    return Effect.map(resolver, ({ resolve, forget }) => {
      const fail = (request: KubeRequest, response: KubeResponse): Effect.Effect<never, KubeError> => {
        const error = KubeError.fromResponse(request, response)
        // The CRD is gone, or is back with another plural or scope.
        const routeIsGone = request.target !== undefined && KubeError.isRouteMissing(error)
        return routeIsGone ? Effect.andThen(forget(request.target.apiVersion), Effect.fail(error)) : Effect.fail(error)
      }
      return {
        namespace: calls.namespace,
        cluster: calls.cluster,
        resolve,
        send: (request) =>
          Effect.flatMap(encoded(request, calls.send), (response) =>
            isOk(response) ? Effect.succeed(response) : fail(request, response),
          ),
        stream: (request) =>
          Effect.flatMap(encoded(request, calls.stream), (response) =>
            isOk(response)
              ? Effect.succeed(response)
              : Effect.flatMap(readErrorBody(response, response.body), (whole) => fail(request, whole)),
          ),
        connect: (request) => encoded(request, calls.connect),
      }
    })
  }
}
