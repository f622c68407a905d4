import { Check, FieldManager, type Transport, type Verb } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import * as References from "effect/References"
import { K8sError } from "./K8sError.ts"
import { concurrency } from "./watch/CallbackQueue.ts"

interface Common {
  /** Who owns the fields that are written. By default `"pepr"`, as with kubernetes-fluent-client. */
  readonly fieldManager?: string | undefined
  /** The `concurrency` of each `Watch` that sets none, such as those that Pepr starts. By default 1. */
  readonly watchConcurrency?: number | undefined
}

interface FromKubeconfig extends Common {
  /** The path of a kubeconfig. By default `KUBECONFIG`, else `~/.kube/config`, else the pod's own account. */
  readonly kubeconfig?: string | undefined
  /** By default the kubeconfig's `current-context`. */
  readonly context?: string | undefined
  /** The namespace of an object that is named without one. By default the context's. */
  readonly namespace?: string | undefined
  readonly transport?: never
}

interface FromTransport extends Common {
  /** Any transport, such as `Mock.layer()`, or `Client.layer(options)` for other timeouts and retries. */
  readonly transport: Layer.Layer<Transport, unknown>
  readonly kubeconfig?: undefined
  readonly context?: undefined
  readonly namespace?: undefined
}

/** Which cluster to talk to, and as which field manager. */
export type ConnectionOptions = FromKubeconfig | FromTransport

/** Warnings go to stderr, as all logs do, since a script's stdout may be its result. */
const onWarning = (text: string): Effect.Effect<void> => Effect.sync(() => console.warn(`Warning: ${text}`))

/** Loads the HTTP client on first use, so that importing this package, or testing on the mock, does not wait for it. */
const transportOf = async (options: ConnectionOptions): Promise<Layer.Layer<Transport, unknown>> => {
  const { transport, kubeconfig: path, context, namespace } = options
  return transport
    ? (await import("@kubeverb/enrich")).enrichErrors()(transport)
    : (await import("@kubeverb/client")).layer({ path, context, namespace, warnings: { onWarning } })
}

const layerOf = (options: ConnectionOptions): Layer.Layer<Transport, unknown> =>
  Layer.provideMerge(
    Layer.unwrap(Effect.promise(() => transportOf(options))),
    Layer.merge(
      Layer.succeed(FieldManager, options.fieldManager ?? "pepr"),
      Layer.succeed(References.LogToStderr, true),
    ),
  )

const problemWith = Check.options<ConnectionOptions>({
  kubeconfig: Check.text,
  context: Check.text,
  namespace: Check.text,
  transport: true,
  fieldManager: Check.text,
  watchConcurrency: concurrency,
})

/** An option that was passed over would send requests to the machine's own cluster. */
const checked = (options: ConnectionOptions): ConnectionOptions => {
  const problem = problemWith(options ?? null)
  if (problem !== undefined) throw new TypeError(problem)
  if (!("transport" in options)) return { ...options }
  if (!Layer.isLayer(options.transport)) throw new TypeError("transport must be a layer, such as Mock.layer()")
  if (options.kubeconfig ?? options.context ?? options.namespace) {
    throw new TypeError("a transport has its own cluster and namespace: leave out kubeconfig, context and namespace")
  }
  return { ...options }
}

const closed = "the connection was closed before an answer came"

/** What a call failed with, or a `K8sError` if it was cut short. */
export const errorOf = (cause: Cause.Cause<unknown>): unknown =>
  Cause.hasInterruptsOnly(cause) ? new K8sError(closed) : Cause.squash(cause)

/** Runs verbs as Promises on one transport, which the first of them opens. */
export class Session {
  /** What `close` must also end. */
  readonly running = new Set<{ close: () => Promise<void> | void }>()
  #options: ConnectionOptions
  #runtime: ManagedRuntime.ManagedRuntime<Transport, unknown> | undefined

  constructor(options: ConnectionOptions) {
    this.#options = checked(options)
  }

  get watchConcurrency(): number {
    return this.#options.watchConcurrency ?? 1
  }

  /** Runs the verb of a fluent method, which rejects only with a `K8sError`. */
  async run<A>(verb: Verb<A>, signal?: AbortSignal): Promise<A> {
    const exit = await this.exit(verb, signal)
    if (Exit.isSuccess(exit)) return exit.value
    throw new K8sError(Cause.hasInterruptsOnly(exit.cause) ? closed : Cause.squash(exit.cause))
  }

  async exit<A, E>(verb: Effect.Effect<A, E, Transport>, signal?: AbortSignal): Promise<Exit.Exit<A, unknown>> {
    if (signal?.aborted) return Exit.interrupt()
    const runtime = (this.#runtime ??= ManagedRuntime.make(layerOf(this.#options)))
    const opening = await Effect.runPromiseExit(runtime.contextEffect)
    if (Exit.isFailure(opening) && runtime === this.#runtime) {
      // A runtime remembers that it could not be built, but the kubeconfig may be there by the next call.
      this.#runtime = undefined
      await runtime.dispose()
    }
    if (Exit.isFailure(opening)) return Exit.failCause(opening.cause)
    return runtime === this.#runtime && !signal?.aborted ? runtime.runPromiseExit(verb, { signal }) : Exit.interrupt()
  }

  configure(options: ConnectionOptions): void {
    this.#options = checked(options)
    void this.close()
  }

  async close(): Promise<void> {
    const runtime = this.#runtime
    this.#runtime = undefined
    const closing = Array.from(this.running, async (each) => each.close())
    await Promise.allSettled(closing)
    await runtime?.dispose()
    await Promise.all(closing)
  }
}
