import { KubeError, type KubeObject, type Transport, type Verb } from "@kubeverb/core"
import { isTransient } from "@kubeverb/core/internal"
import { listPage, metadataOnly } from "@kubeverb/crud"
import type { Freshness, Reflector, WatchOptions } from "@kubeverb/watch"
import { type Batch, makeSharing, reflectBatches } from "@kubeverb/watch/internal"
import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import type { KindCache } from "./KindCache.ts"
import type { ResourceCache } from "./ResourceCache.ts"

/** What a watch can do without: its kind, if that is optional, and its namespace, if that is one of several. */
export interface Tolerance {
  readonly isOptional: boolean
  readonly isOneOfSeveral: boolean
}

/** How often a watch that is refused asks again. */
const retryInterval = "10 seconds"

/** A cache, and the watch that fills it. The cache also gets objects that fail their kind's check, for a read to report. */
export class Watch {
  readonly resource: ResourceCache
  readonly cache: KindCache
  readonly #tolerance: Tolerance
  readonly #synced = Deferred.makeUnsafe<void, KubeError>()
  readonly #failure = Deferred.makeUnsafe<never, KubeError>()
  /** Opens when it may have become available, or has stopped being so. */
  readonly #recheck = Latch.makeUnsafe(false)
  #reflector: Reflector<KubeObject> | undefined
  #refusal: KubeError | undefined
  #refusedSince: number | undefined

  constructor(resource: ResourceCache, cache: KindCache, tolerance: Tolerance) {
    this.resource = resource
    this.cache = cache
    this.#tolerance = tolerance
  }

  /** Waits until the cache holds the whole collection, or the server has refused it in a way that is tolerated. */
  get synced(): Effect.Effect<void, KubeError> {
    return Deferred.await(this.#synced)
  }

  /** Waits until it has failed for good, which only one that has never been open does. */
  get failure(): Effect.Effect<never, KubeError> {
    return Deferred.await(this.#failure)
  }

  /** Why there is no watch for now. The cache is then empty, and serves nothing. */
  get refusal(): KubeError | undefined {
    return this.#refusal
  }

  /** Since when the server has been refusing a watch that was open, as opposed to being down. */
  get refusedSince(): number | undefined {
    return this.#refusedSince
  }

  get freshness(): Freshness | undefined {
    return this.#reflector?.freshnessUnsafe()
  }

  tolerates(error: KubeError): boolean {
    const { isOptional, isOneOfSeveral } = this.#tolerance
    return (isOptional && KubeError.isRouteMissing(error)) || (isOneOfSeveral && error.reason._tag === "Forbidden")
  }

  /** Has it find out now whether its kind or its namespace has come or gone. */
  recheck(): void {
    this.#recheck.openUnsafe()
  }

  /** Runs until the scope closes. It does not wait for the first list. */
  get start(): Effect.Effect<unknown, never, Transport | Scope.Scope> {
    const { isOptional, isOneOfSeveral } = this.#tolerance
    const attempt = Effect.andThen(isOptional || isOneOfSeveral ? this.#probe : Effect.void, Effect.scoped(this.#watch))
    return attempt.pipe(
      Effect.catchIf(
        (error) => this.tolerates(error),
        (error) => this.#doWithout(error),
      ),
      Effect.forever,
      Effect.onError((cause) =>
        Effect.all([Deferred.failCause(this.#synced, cause), Deferred.failCause(this.#failure, cause)]),
      ),
      Effect.ignore,
      Effect.forkScoped({ startImmediately: true }),
    )
  }

  get #options(): WatchOptions {
    const { namespace, selectors } = this.cache.query
    return { ...selectors, namespace, allNamespaces: namespace === undefined }
  }

  /** Quieter than a watch that fails. Any other failure is left to the watch, which waits for a server that is down. */
  get #probe(): Verb<unknown> {
    const list = listPage(metadataOnly(this.cache.kind), { ...this.#options, pageSize: 1 })
    return Effect.catchIf(
      list,
      (error) => !this.tolerates(error),
      () => Effect.void,
    )
  }

  get #watch(): Effect.Effect<never, KubeError, Transport | Scope.Scope> {
    return Effect.gen({ self: this }, function* () {
      const clock = yield* Clock.Clock
      const share = makeSharing()
      const onBatch = (batch: Batch<KubeObject>): void => {
        for (const each of batch.events) if ("object" in each) share(each.object)
        const [event] = batch.events
        const refusal = event?._tag === "Reconnecting" && !isTransient(event.error) ? event.error : undefined
        this.#refusedSince = refusal && (this.#refusedSince ?? clock.currentTimeMillisUnsafe())
        if (refusal && this.tolerates(refusal)) this.recheck()
        const isBack = batch.phase === "Listed" && this.#refusal !== undefined
        if (isBack) this.#refusal = undefined
        this.resource.receive(this.cache, batch, isBack)
      }
      const wasRefused = this.#refusal !== undefined
      const kind = { ...this.cache.kind, check: undefined }
      const reflector = yield* reflectBatches<KubeObject>(kind, { ...this.#options, retryRefusals: true }, onBatch)
      this.#reflector = reflector
      yield* reflector.synced
      yield* Deferred.succeed(this.#synced, undefined)
      if (wasRefused) yield* Effect.logInfo(`${this.#describe()} is watched now`)
      const untilGone = Effect.forever(Effect.all([this.#recheck.await, this.#recheck.close, this.#probe]))
      return yield* Effect.raceFirst(reflector.failure, untilGone)
    })
  }

  #doWithout(error: KubeError): Effect.Effect<unknown> {
    return Effect.gen({ self: this }, function* () {
      const isNews = this.#refusal === undefined
      this.#refusal = error
      this.#reflector = undefined
      if (this.cache.reached !== undefined) this.resource.clear(this.cache)
      const isAbsent = KubeError.isRouteMissing(error)
      const message = `${this.#describe()} is not watched until the server ${isAbsent ? "serves it" : "allows that"}`
      if (isNews) yield* isAbsent ? Effect.logInfo(message) : Effect.logWarning(`${message}: ${error.message}`)
      yield* Deferred.succeed(this.#synced, undefined)
      yield* Effect.andThen(Effect.timeoutOption(this.#recheck.await, retryInterval), this.#recheck.close)
    })
  }

  #describe(): string {
    const { kind, query } = this.cache
    return query.namespace === undefined ? kind.kind : `${kind.kind} in the namespace "${query.namespace}"`
  }
}
