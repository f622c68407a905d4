import { Check, type Kind, KubeError, type KubeObject, type Transport } from "@kubeverb/core"
import { subjectOf } from "@kubeverb/core/internal"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { type Batch, listAndWatchBatches } from "./internal/ListWatch.ts"
import { reflectorRules } from "./internal/rules.ts"
import { maxBacklog, Subscribers } from "./internal/Subscribers.ts"
import type { WatchEvent, WatchOptions } from "./types.ts"

/** How current a cache is. Times are in milliseconds since 1970, by Effect's Clock. */
export interface Freshness {
  /** Whether the first list is complete. */
  readonly synced: boolean
  /** Whether the last request succeeded and the watch has not broken since. */
  readonly connected: boolean
  /** When the server last sent anything: a page, an event, a bookmark or the start of a watch. */
  readonly lastContact: number | undefined
  /** The resourceVersion up to which the cache holds every change, once it is synced. */
  readonly resourceVersion: string | undefined
  /** Why it is not connected. */
  readonly error: KubeError | undefined
  /** Since when a subscriber of `events` has been holding the cache back, if one is. */
  readonly blockedSince: number | undefined
}

/** The options of `reflector`. */
export interface ReflectorOptions<T> extends WatchOptions {
  /** Changes each object before it is stored, usually to drop fields. It must keep the name and the namespace. */
  readonly transform?: ((object: T) => T) | undefined
}

/** What a reflector fills: a `Store`, or anything else that can take events and replay them. */
export interface ReflectorStore<T> {
  /** Takes in an event, and returns the event for consumers. */
  apply(event: WatchEvent<T>): WatchEvent<T>
  /** The events that bring a new consumer up to date. */
  replay(): Array<WatchEvent<T>>
}

/** A running watch that keeps a store current. Each consumer starts with the objects so far, and `Synced` if it is. */
export interface Reflector<T> {
  /** Waits until the store holds the whole collection. Once the watch has failed or its scope has closed, it fails. */
  readonly synced: Effect.Effect<void, KubeError>
  /** Waits until the watch has failed or its scope has closed, and fails with the reason. */
  readonly failure: Effect.Effect<never, KubeError>
  readonly freshness: Effect.Effect<Freshness>
  /** As `freshness`, for a listener, which is not an Effect. */
  readonly freshnessUnsafe: () => Freshness
  /** Every event. A consumer that falls 4,096 events behind holds the store and all other consumers back. */
  readonly events: Stream.Stream<WatchEvent<T>, KubeError>
  /** As `events`, but it never holds anything back: a slow consumer gets one event for each object, its latest. */
  readonly latest: Stream.Stream<WatchEvent<T>, KubeError>
  /** Calls a function with each event, in one step with the change of the store, until the scope closes. */
  readonly listen: (listener: (event: WatchEvent<T>) => void) => Effect.Effect<void, never, Scope.Scope>
}

const problemWith = Check.options<ReflectorOptions<unknown>>(reflectorRules)

const warningInterval = 30_000
const blockedWarningDelay = 5000

/** Starts a watch that keeps `store` current until the scope closes. It does not wait for the first list. */
export const reflector = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  store: ReflectorStore<NoInfer<T>>,
  options: ReflectorOptions<NoInfer<T>> = {},
): Effect.Effect<Reflector<T>, never, Transport | Scope.Scope> => start(kind, store, options, () => {})

/** A reflector for a store that must take each batch in one step with its resourceVersion. */
export const reflectBatches = <T extends KubeObject>(
  kind: Kind<T>,
  options: WatchOptions,
  onBatch: (batch: Batch<T>) => void,
): Effect.Effect<Reflector<T>, never, Transport | Scope.Scope> =>
  start(kind, { apply: (event) => event, replay: () => [] }, options, onBatch)

const start = Effect.fnUntraced(function* <T extends KubeObject>(
  kind: Kind<T>,
  store: ReflectorStore<T>,
  options: ReflectorOptions<T>,
  onBatch: (batch: Batch<T>) => void,
): Effect.fn.Return<Reflector<T>, never, Transport | Scope.Scope> {
  const problem = problemWith(options)
  const transform = options?.transform
  const clock = yield* Clock.Clock
  const synced = yield* Deferred.make<void, KubeError>()
  const failure = yield* Deferred.make<never, KubeError>()
  const subscribers = new Subscribers<T>(() => [
    ...store.replay(),
    ...(state.synced ? [{ _tag: "Synced" } as const] : []),
  ])
  const state: { -readonly [Field in keyof Freshness]: Freshness[Field] } = {
    synced: false,
    connected: false,
    lastContact: undefined,
    resourceVersion: undefined,
    error: undefined,
    blockedSince: undefined,
  }
  let lastWarning = -Infinity

  const record = (received: WatchEvent<T>): WatchEvent<T> => {
    const isWhole =
      received._tag === "Added" || received._tag === "Modified" || (received._tag === "Deleted" && !received.partial)
    const event = store.apply(transform && isWhole ? { ...received, object: transform(received.object) } : received)
    if (event._tag === "Synced") state.synced = true
    if (event._tag === "Reconnecting" && event.error) Object.assign(state, { connected: false, error: event.error })
    subscribers.notify(event)
    return event
  }

  /** What would otherwise go unseen. One failed try of a synced watch is routine. */
  const warningFor = (event: WatchEvent<T>): string | undefined => {
    if (event._tag === "Invalid") return event.error.message
    if (event._tag !== "Reconnecting" || event.error === undefined) return undefined
    if (!state.synced) return event.error.message
    const now = clock.currentTimeMillisUnsafe()
    if (event.attempt < 2 || now - lastWarning < warningInterval) return undefined
    lastWarning = now
    const silence = Duration.format(Duration.millis(now - (state.lastContact ?? now)))
    return `the cache of ${kind.kind} is stale, with no contact for ${silence}: ${event.error.message}`
  }

  const warnWhileBlocked = Effect.suspend(() => {
    state.blockedSince = clock.currentTimeMillisUnsafe()
    const warning = `the cache of ${kind.kind} is stale: a subscriber of its events is ${maxBacklog} events behind`
    const warnForEver = Effect.forever(Effect.andThen(Effect.logWarning(warning), Effect.sleep(warningInterval)))
    return Effect.delay(warnForEver, blockedWarningDelay)
  }).pipe(Effect.ensuring(Effect.sync(() => (state.blockedSince = undefined))))

  /** One step, so that no fiber sees the version without the events that lead up to it. */
  const take = (batch: Batch<T>): Array<WatchEvent<T>> => {
    if (batch.phase !== "Waiting") {
      Object.assign(state, { connected: true, error: undefined, lastContact: clock.currentTimeMillisUnsafe() })
    }
    const events = batch.events.map(record)
    state.resourceVersion = batch.resourceVersion ?? state.resourceVersion
    onBatch(batch)
    return events
  }

  const publish = Effect.fnUntraced(function* (batch: Batch<T>) {
    const events = yield* Effect.try({
      try: () => take(batch),
      catch: (cause) => {
        const detail = `a transform, an index or a listener failed: ${String(cause)}`
        return KubeError.make({ verb: "watch" }, { _tag: "InvalidRequest" }, detail, { cause })
      },
    })
    const { send, waits } = subscribers.offer(events)
    yield* waits ? Effect.raceFirst(send, warnWhileBlocked) : send
    for (const warning of events.map(warningFor)) if (warning !== undefined) yield* Effect.logWarning(warning)
    if (state.synced) Deferred.doneUnsafe(synced, Effect.void)
  })

  const stop = (cause: Cause.Cause<KubeError>): Effect.Effect<void> => {
    const isClosed = Cause.hasInterruptsOnly(cause)
    const reason = isClosed ? Cause.fail(KubeError.invalid(subjectOf("informer", kind), "its scope has closed")) : cause
    Object.assign(state, { connected: false, error: reason.reasons.find(Cause.isFailReason)?.error })
    subscribers.stop(reason, isClosed ? Cause.fail(Cause.Done()) : cause)
    return Effect.asVoid(Effect.andThen(Deferred.failCause(failure, reason), Deferred.failCause(synced, reason)))
  }

  const source = problem
    ? Stream.fail(KubeError.invalid({ verb: "watch" }, problem))
    : listAndWatchBatches(kind, options)
  yield* source.pipe(Stream.runForEach(publish), Effect.onError(stop), Effect.forkScoped({ startImmediately: true }))

  return {
    synced: Effect.suspend(() => (Deferred.isDoneUnsafe(failure) ? Deferred.await(failure) : Deferred.await(synced))),
    failure: Deferred.await(failure),
    freshness: Effect.sync(() => ({ ...state })),
    freshnessUnsafe: () => ({ ...state }),
    events: subscribers.events,
    latest: subscribers.latest,
    listen: (listener) => subscribers.listen(listener),
  }
})
