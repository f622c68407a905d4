import type { MockControls, MockRequest, MockResponse, PodBehaviors } from "@kubeverb/apiserver"
import type { CertificateUser, Endpoint, MockServerOptions } from "@kubeverb/apiserver/https"
import type { ResponseHead } from "@kubeverb/core"
import type { KeyPair } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Redacted from "effect/Redacted"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { serveMock } from "./serveMock.ts"

/** A mock cluster that is being served, and its controls. */
export interface RunningMock extends Pick<Endpoint, "server" | "kubeconfig" | "ca">, AsyncDisposable {
  /** The administrator's bearer token. */
  readonly token: string
  /** Stops it, breaks its connections and removes its kubeconfig. A second call does nothing. */
  readonly close: () => Promise<void>
  /** A client certificate that the server takes as this user. */
  readonly clientCertificate: (user: CertificateUser) => Promise<KeyPair>
  /** Forgets all history: a watch or a paged list that resumes from before now gets a 410. */
  readonly compact: () => Promise<void>
  /** Adds to what pods do, as the option `pods` does at the start. */
  readonly supplyPods: (behaviors: PodBehaviors) => Promise<void>
  /** Calls a function at each change of any object, until the function that this resolves to is called. */
  readonly onChange: (listener: Parameters<MockControls["onChange"]>[0]) => Promise<() => Promise<void>>
  /** Stops garbage collection, until the function that this resolves to is called. */
  readonly holdGarbageCollection: () => Promise<() => Promise<void>>
  /** Responds to a request, by default as the administrator. The body of a watch lasts until its reader stops. */
  readonly serve: (
    request: MockRequest,
  ) => Promise<ResponseHead & { readonly body: string | AsyncIterable<Uint8Array> }>
}

const close = (scope: Scope.Closeable): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void))

/**
 * Serves a mock cluster over HTTPS on loopback, for any client and any test runner. It takes the options of
 * `Mock.layer`, and rejects if one of them, or one of the `objects`, is refused.
 *
 * @example
 * ```ts
 * import { startMock } from "kubeverb/testing"
 *
 * const mock = await startMock({ workloads: true, pods: { "*": { logs: "started\n" } } })
 * process.env["KUBECONFIG"] = mock.kubeconfig
 * // Run the program that is being tested here.
 * await mock.close()
 * ```
 */
export const startMock = async (options: MockServerOptions = {}): Promise<RunningMock> => {
  const scope = Scope.makeUnsafe()
  const started = Effect.onError(Scope.provide(serveMock(options, "startMock"), scope), (cause) =>
    Scope.close(scope, Exit.failCause(cause)),
  )
  const { endpoint, controls } = await Effect.runPromise(started)

  const hold = async (control: Effect.Effect<void, never, Scope.Scope>): Promise<() => Promise<void>> => {
    const held = Scope.forkUnsafe(scope)
    await Effect.runPromise(Scope.provide(control, held))
    return () => close(held)
  }

  const serve: RunningMock["serve"] = async (request) => {
    const open = Scope.forkUnsafe(scope)
    const { body, ...head }: MockResponse = await Effect.runPromise(Scope.provide(controls.serve(request), open))
    if (typeof body !== "string") {
      return { ...head, body: Stream.toAsyncIterable(Stream.ensuring(body, Scope.close(open, Exit.void))) }
    }
    await close(open)
    return { ...head, body }
  }

  return {
    ...endpoint,
    token: Redacted.value(endpoint.token),
    close: () => close(scope),
    [Symbol.asyncDispose]: () => close(scope),
    clientCertificate: (user) => Effect.runPromise(endpoint.clientCertificate(user)),
    compact: () => Effect.runPromise(controls.compact),
    supplyPods: (behaviors) => Effect.runPromise(controls.supplyPods(behaviors)),
    onChange: (listener) => hold(controls.onChange(listener)),
    holdGarbageCollection: () => hold(controls.holdGarbageCollection),
    serve,
  }
}
