import type { Transport, Verb } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { K8sError } from "./K8sError.ts"
import { checked, type ConnectionOptions, layerOf } from "./options.ts"

const closed = "the connection was closed before a response came"

/** What a call failed with, or a `K8sError` if it was cut short. */
export const errorOf = (cause: Cause.Cause<unknown>): unknown =>
  Cause.hasInterruptsOnly(cause) ? new K8sError(closed) : Cause.squash(cause)

export interface Running {
  readonly close: () => Promise<void> | void
}

/** Runs verbs as Promises, and knows what is still running. */
export abstract class Session {
  readonly #running = new Set<Running>()

  abstract get watchConcurrency(): number

  abstract exit<A, E>(verb: Effect.Effect<A, E, Transport>, signal?: AbortSignal): Promise<Exit.Exit<A, unknown>>

  /** Ends the calls that are under way. */
  protected abstract disconnect(after: Promise<unknown>): Promise<void>

  /** Has `close` end something too, until it is released. */
  hold(running: Running): void {
    this.#running.add(running)
  }

  release(running: Running): void {
    this.#running.delete(running)
  }

  /** Runs the verb of a fluent method, which rejects only with a `K8sError`. */
  async run<A>(verb: Verb<A>, signal?: AbortSignal): Promise<A> {
    const exit = await this.exit(verb, signal)
    if (Exit.isSuccess(exit)) return exit.value
    throw new K8sError(Cause.hasInterruptsOnly(exit.cause) ? closed : Cause.squash(exit.cause))
  }

  async close(): Promise<void> {
    const closing = Array.from(this.#running, async (each) => each.close())
    await this.disconnect(Promise.allSettled(closing))
    await Promise.all(closing)
  }
}

/** A session with a transport of its own, which the first verb opens. */
export class OwnSession extends Session {
  #options: ConnectionOptions
  #runtime: ManagedRuntime.ManagedRuntime<Transport, unknown> | undefined

  constructor(options: ConnectionOptions) {
    super()
    this.#options = checked(options)
  }

  get watchConcurrency(): number {
    return this.#options.watchConcurrency ?? 1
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

  protected async disconnect(after: Promise<unknown>): Promise<void> {
    const runtime = this.#runtime
    this.#runtime = undefined
    await after
    await runtime?.dispose()
  }
}
