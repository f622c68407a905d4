import { type Kind, KubeError, type KubeObject, Transport, type Verb } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { Store } from "./internal/Store.ts"
import { keyOf } from "./internal/Tracker.ts"
import { watch, type WatchOptions } from "./watch.ts"
import type { WatchEvent } from "./WatchEvent.ts"

/**
 * A cache of a collection, which one watch keeps current. Its objects are shared, so do not mutate them. Once the watch
 * has failed or its scope has closed, every read fails rather than answer from the past.
 */
export interface Informer<T> {
  /** One object, or `NotFound`. The namespace is by default the informer's, else the transport's. */
  readonly get: (name: string, options?: Verb.Options) => Effect.Effect<T, KubeError>
  /** One object, or `None`. Like `get`, it fails with `Decode` for an object that fails its kind's check. */
  readonly getOption: (name: string, options?: Verb.Options) => Effect.Effect<Option.Option<T>, KubeError>
  /** Every object that passes its kind's check, or those of one namespace, in no particular order. */
  readonly list: (options?: Verb.Options) => Effect.Effect<Array<T>, KubeError>
  /**
   * Each run is a subscriber, and sees what a new `watch` would: the objects so far, `Synced`, then every change. One
   * that falls 4,096 events behind holds the informer back until it catches up. It ends when the scope closes.
   */
  readonly events: Stream.Stream<WatchEvent<T>, KubeError>
}

const longestBacklog = 4096

/** Starts an informer, and waits until it holds the whole collection. It stops when the scope closes. */
export const informer = Effect.fnUntraced(function* <T extends KubeObject>(
  kind: Kind<T>,
  options: WatchOptions = {},
): Effect.fn.Return<Informer<T>, KubeError, Transport | Scope.Scope> {
  const transport = yield* Transport
  const store = new Store<T>()
  const subscribers = new Set<Queue.Queue<WatchEvent<T>, KubeError | Cause.Done>>()
  const synced = yield* Deferred.make<void, KubeError>()
  let stopped: Cause.Cause<KubeError> | undefined

  /** What would otherwise go unseen: nobody can subscribe before the first list, and `list` leaves invalid objects out. */
  const isWorthWarning = (event: WatchEvent<T>): event is WatchEvent<T> & { readonly error: KubeError } =>
    event._tag === "Invalid" || (event._tag === "Reconnecting" && !Deferred.isDoneUnsafe(synced) && !!event.error)

  const publish = Effect.fnUntraced(function* (batch: ReadonlyArray<WatchEvent<T>>) {
    // In one step with the store, so that a new subscriber gets each event either here or in its replay.
    const events = batch.map((event) => store.record(event))
    for (const queue of Array.from(subscribers)) yield* Queue.offerAll(queue, events)
    for (const { error } of events.filter(isWorthWarning)) yield* Effect.logWarning(error.message)
    if (events.at(-1)?._tag === "Synced") yield* Deferred.succeed(synced, undefined)
  })

  const stop = (cause: Cause.Cause<KubeError>): Effect.Effect<void> => {
    const closed = Cause.hasInterruptsOnly(cause)
    const subject = { verb: "informer", target: { apiVersion: kind?.apiVersion, kind: kind?.kind } }
    stopped = closed ? Cause.fail(KubeError.invalid(subject, "its scope has closed")) : cause
    for (const queue of subscribers) Queue.failCauseUnsafe(queue, closed ? Cause.fail(Cause.Done()) : cause)
    return Effect.asVoid(Deferred.failCause(synced, stopped))
  }

  yield* watch(kind, options).pipe(
    Stream.runForEachArray(publish),
    Effect.onError(stop),
    Effect.forkScoped({ startImmediately: true }),
  )
  yield* Deferred.await(synced)

  const running = Effect.suspend(() => (stopped === undefined ? Effect.void : Effect.failCause(stopped)))
  const { scope } = yield* transport.resolve(kind)
  const home = options.namespace ?? transport.namespace

  const targetOf = (name: string, namespace: string = home) => ({
    apiVersion: kind.apiVersion,
    kind: kind.kind,
    namespace: scope === "Cluster" ? undefined : namespace,
    name,
  })

  /** The cache cannot say that an object is missing from a namespace that it does not watch. */
  const covering = (verb: string, namespace: string | undefined): Effect.Effect<void, KubeError> =>
    scope === "Cluster" || options.allNamespaces === true || namespace === undefined || namespace === home
      ? running
      : KubeError.invalid({ verb, target: targetOf("", namespace) }, `the informer watches only the namespace ${home}`)

  const getOption: Informer<T>["getOption"] = (name, { namespace } = {}) =>
    Effect.flatMap(covering("get", namespace), () => {
      // `None` would pass for a deletion.
      if (typeof name !== "string" || name === "" || namespace === "") {
        return KubeError.invalid({ verb: "get", target: targetOf("") }, "the name or the namespace is missing")
      }
      const key = keyOf(targetOf(name, namespace))
      return store.invalid.get(key)?.error ?? Effect.succeed(Option.fromUndefinedOr(store.objects.get(key)))
    })

  const get: Informer<T>["get"] = (name, place) =>
    Effect.flatMap(getOption(name, place), (found) => {
      if (Option.isSome(found)) return Effect.succeed(found.value)
      const subject = { verb: "get", target: targetOf(name, place?.namespace) }
      return KubeError.make(subject, { _tag: "NotFound" }, "the informer holds no such object")
    })

  const list: Informer<T>["list"] = ({ namespace } = {}) =>
    Effect.map(covering("list", namespace), () => {
      const all = Array.from(store.objects.values())
      return namespace === undefined || scope === "Cluster"
        ? all
        : all.filter(({ metadata }) => metadata.namespace === namespace)
    })

  const subscribe = Effect.gen(function* () {
    const queue = yield* Effect.acquireRelease(
      Queue.bounded<WatchEvent<T>, KubeError | Cause.Done>(longestBacklog),
      (queue) => Effect.suspend(() => (subscribers.delete(queue), Queue.shutdown(queue))),
    )
    if (stopped !== undefined) return yield* Effect.failCause(stopped)
    subscribers.add(queue)
    const replay = store.replay()
    // Emptied as it is handed on, or the stream would keep these states alive for as long as it runs.
    const past = Stream.fromArrayEffect(Effect.sync(() => replay.splice(0)))
    return Stream.concat(past, Stream.fromQueue(queue))
  })

  return { get, getOption, list, events: Stream.unwrap(subscribe) }
})
