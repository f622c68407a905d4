import { Check, type Kind, KubeError, type KubeObject, type Subject, Transport, type Verb } from "@kubeverb/core"
import { OptionRules, subjectOf } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import type * as Stream from "effect/Stream"
import { indexesRule, reflectorRules } from "./internal/rules.ts"
import { deepFreeze, makeSharing } from "./internal/sharing.ts"
import { type Reflector, reflector, type ReflectorOptions, type ReflectorStore } from "./reflector.ts"
import { type Indexer, Store, type StoreQuery } from "./Store.ts"
import type { WatchEvent } from "./types.ts"

/**
 * A cache of a collection, which one watch keeps current. Unless it has a `transform`, its objects are frozen and share
 * their equal parts: change a `deepCopy`. Once the watch has failed or its scope has closed, every read fails rather than
 * return stale data.
 */
export interface Informer<T, IndexName extends string = never> extends Pick<Reflector<T>, "freshness" | "latest"> {
  /** One object, or `NotFound`. The namespace is by default the informer's, else the transport's. */
  readonly get: (name: string, options?: Verb.Options) => Effect.Effect<T, KubeError>
  /** One object, or `None`. Like `get`, it fails with `Decode` for an object that fails its kind's check. */
  readonly getOption: (name: string, options?: Verb.Options) => Effect.Effect<Option.Option<T>, KubeError>
  /** The valid objects that match, in no order. A namespace, or a label that must have a given value, uses an index. */
  readonly list: (query?: StoreQuery) => Effect.Effect<Array<T>, KubeError>
  /** The objects that one of the `indexes` lists under a value. */
  readonly byIndex: (index: IndexName, value: string) => Effect.Effect<Array<T>, KubeError>
  /**
   * Each run is a subscriber, and sees what a new `watch` would: the objects so far, `Synced`, then every change. One
   * that falls 4,096 events behind holds the informer back until it catches up. It ends when the scope closes.
   */
  readonly events: Stream.Stream<WatchEvent<T>, KubeError>
}

/** The options of `informer`. */
export interface InformerOptions<T, IndexName extends string = never> extends ReflectorOptions<T> {
  /** For `byIndex`, such as `{ node: (pod) => pod.spec?.nodeName }`. */
  readonly indexes?: Readonly<Record<IndexName, Indexer<T>>> | undefined
}

const problemWith = Check.options<InformerOptions<unknown>>({ ...reflectorRules, indexes: indexesRule })

const sharingAndFreezing = <T extends KubeObject>(store: ReflectorStore<T>): ReflectorStore<T> => {
  const share = makeSharing()
  return {
    apply: (event) => {
      if ("object" in event) {
        share(event.object)
        deepFreeze(event.object)
      }
      return store.apply(event)
    },
    replay: () => store.replay(),
  }
}

/**
 * Starts an informer, and waits until it holds the whole collection. It stops when the scope closes.
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Pod } from "kubeverb/kinds"
 * import { informer } from "kubeverb/watch"
 * Effect.scoped(Effect.flatMap(informer(Pod), (pods) => pods.list({ labels: { app: "web" } })))
 * ```
 */
export const informer = Effect.fnUntraced(function* <T extends KubeObject, IndexName extends string = never>(
  kind: Kind.OneOf<T>,
  options: InformerOptions<NoInfer<T>, IndexName> = {},
): Effect.fn.Return<Informer<T, IndexName>, KubeError, Transport | Scope.Scope> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* KubeError.invalid({ verb: "informer" }, problem)
  const { indexes, ...watching } = options
  const transport = yield* Transport
  const store = new Store<T, IndexName>({ indexes })
  // What a transform returns is the caller's, and need not be JSON.
  const filled = options.transform ? store : sharingAndFreezing(store)
  const { synced, events, latest, freshness } = yield* reflector(kind, filled, watching)
  yield* synced

  const isNamespaced = (yield* transport.resolve(kind)).scope === "Namespaced"
  const watched = options.namespace ?? transport.namespace
  const subject = (verb: string, namespace?: string, name?: string): Subject =>
    subjectOf(verb, kind, { namespace: isNamespaced ? namespace : undefined, name })

  /** The cache cannot say that an object is missing from a namespace that it does not watch. */
  const requireWatched = (verb: string, namespace: string | undefined): Effect.Effect<void, KubeError> =>
    !isNamespaced || options.allNamespaces === true || namespace === undefined || namespace === watched
      ? synced
      : KubeError.invalid(subject(verb, namespace), `the informer watches only the namespace ${watched}`)

  const getOption: Informer<T>["getOption"] = (name, place) => {
    const refusal = OptionRules.placeProblem(place)
    if (refusal !== undefined) return Effect.fail(KubeError.invalid(subject("get"), refusal))
    const namespace = place?.namespace ?? watched
    return Effect.flatMap(requireWatched("get", namespace), () => {
      // `None` would pass for a deletion.
      if (typeof name !== "string" || name === "" || namespace === "") {
        return KubeError.invalid(subject("get", watched), "the name or the namespace is missing")
      }
      const key = { name, namespace: isNamespaced ? namespace : undefined }
      return store.getInvalid(key)?.error ?? Effect.succeed(Option.fromUndefinedOr(store.get(key)))
    })
  }

  return {
    getOption,
    get: (name, place) =>
      Effect.flatMap(getOption(name, place), (found) =>
        Option.isSome(found)
          ? Effect.succeed(found.value)
          : KubeError.make(
              subject("get", place?.namespace ?? watched, name),
              { _tag: "NotFound" },
              "the informer holds no such object",
            ),
      ),
    list: (query = {}) =>
      Effect.flatMap(requireWatched("list", query.namespace), () => {
        const found = store.list(isNamespaced ? query : { ...query, namespace: undefined })
        return Result.isSuccess(found)
          ? Effect.succeed(found.success)
          : KubeError.invalid(subject("list"), found.failure)
      }),
    byIndex: (index, value) =>
      Effect.flatMap(synced, () => {
        const found = store.byIndex(index, value)
        return found ? Effect.succeed(found) : KubeError.invalid(subject("list"), `there is no index ${index}`)
      }),
    events,
    latest,
    freshness,
  }
})
