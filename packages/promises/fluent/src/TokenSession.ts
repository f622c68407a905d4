import { type Token, Transport, type TransportService } from "@kubeverb/core"
import { tokenProblem } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import { type Running, Session } from "./Session.ts"

const asUser = (inner: TransportService, token: Token): Effect.Effect<TransportService> =>
  Effect.flatMap(
    Effect.promise(() => Promise.all([import("@kubeverb/middleware"), import("@kubeverb/enrich")])),
    ([{ withToken }, { enrichErrors }]) =>
      Effect.provide(Transport, Layer.succeed(Transport, inner).pipe(withToken(token), enrichErrors())),
  )

/** One user's share of another session, which knows of it only while something of it is running. */
export class TokenSession extends Session {
  readonly #parent: Session
  readonly #token: Token
  /** The parent may connect anew. */
  readonly #transports = new WeakMap<TransportService, TransportService>()
  #calls = new AbortController()

  constructor(parent: Session, token: Token) {
    const problem = tokenProblem(token)
    if (problem !== undefined) throw new TypeError(problem)
    super()
    this.#parent = parent
    this.#token = token
  }

  get watchConcurrency(): number {
    return this.#parent.watchConcurrency
  }

  override hold(running: Running): void {
    super.hold(running)
    this.#parent.hold(running)
  }

  override release(running: Running): void {
    super.release(running)
    this.#parent.release(running)
  }

  exit<A, E>(verb: Effect.Effect<A, E, Transport>, signal?: AbortSignal): Promise<Exit.Exit<A, unknown>> {
    const transport = Transport.use((inner) => {
      const known = this.#transports.get(inner)
      if (known !== undefined) return Effect.succeed(known)
      return Effect.tap(asUser(inner, this.#token), (made) => Effect.sync(() => this.#transports.set(inner, made)))
    })
    const signals = signal ? [signal, this.#calls.signal] : [this.#calls.signal]
    return this.#parent.exit(Effect.provideServiceEffect(verb, Transport, transport), AbortSignal.any(signals))
  }

  protected async disconnect(after: Promise<unknown>): Promise<void> {
    const calls = this.#calls
    this.#calls = new AbortController()
    await after
    calls.abort()
  }
}
