import { Kind, KubeError, Selector, Transport, Verb } from "@kubeverb/core"
import { isMetadataOnly, isTransient } from "@kubeverb/core/internal"
import { metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { checked, invalidOption, OperatorError } from "../OperatorError.ts"
import type { KindCache } from "./KindCache.ts"
import { type NamespaceOptions, namespaceProblem, selectionOf, selectionProblem, type Watched } from "./options.ts"
import { makeQuery, type Selectors } from "./Query.ts"
import { fetchAll } from "./refresh.ts"
import { groupResource, ResourceCache } from "./ResourceCache.ts"
import { type Tolerance, Watch } from "./Watch.ts"

/** A watch's failure, with what to do about it where that is known. */
const explain = (kind: Kind, namespace: string | undefined, error: KubeError): KubeError | OperatorError => {
  if (KubeError.isRouteMissing(error)) {
    const message = `the server does not serve ${kind.kind} in ${kind.apiVersion}. Install its CustomResourceDefinition first, with Crd.install or kubectl apply.`
    return new OperatorError({ reason: { _tag: "MissingKind" }, message, cause: error })
  }
  if (error.reason._tag === "InvalidRequest") return invalidOption(error.message)
  if (error.reason._tag !== "Forbidden") return error
  const where = namespace === undefined ? "with a ClusterRole" : `in the namespace "${namespace}"`
  const resource = `"${kind.plural ?? kind.kind}" in the API group "${Kind.group(kind)}"`
  const message = `${kind.kind} cannot be watched. Grant get, list and watch on ${resource}, ${where}. The server said: ${error.status?.message ?? error.message}`
  return new OperatorError({ reason: { _tag: "MissingPermission" }, message, cause: error })
}

const retrySchedule = Schedule.min([Schedule.exponential(100), Schedule.spaced("10 seconds")])

/** Like a watch, discovery waits for a server that is down. */
const resolve = (kind: Kind): Effect.Effect<Kind & Kind.Resource, KubeError | OperatorError, Transport> =>
  Verb.collection("watch", kind).pipe(
    Effect.tapError((error) => (isTransient(error) ? Effect.logWarning(error.message) : Effect.void)),
    Effect.retry({
      while: isTransient,
      schedule: retrySchedule,
    }),
    Effect.map(({ target }) => ({ ...kind, plural: target?.plural ?? "", scope: target?.scope ?? "Namespaced" })),
    Effect.mapError((error) => explain(kind, undefined, error)),
  )

/** All that an operator caches. Whoever asks for the same objects shares a watch. */
export class Caches {
  readonly #defaults: NamespaceOptions
  readonly #byIdentity = new Map<string, Watch>()
  readonly #byCache = new Map<KindCache, Watch>()
  readonly #resources = new Map<string, ResourceCache>()
  /** The watches of each selection, one for each namespace. Unless its kind is optional, one of them must work. */
  readonly #selections: Array<{ readonly watches: ReadonlyArray<Watch>; readonly isOptional: boolean }> = []

  constructor(defaults: NamespaceOptions) {
    this.#defaults = defaults
  }

  get watches(): Array<Watch> {
    return [...this.#byIdentity.values()]
  }

  get resources(): Array<ResourceCache> {
    return [...this.#resources.values()]
  }

  /** Waits until every cache holds its whole collection. */
  get synced(): Effect.Effect<void, KubeError | OperatorError> {
    const check = Effect.suspend(() => {
      for (const { watches, isOptional } of this.#selections) {
        const [{ refusal, cache } = {}] = watches
        if (!refusal || !cache || watches.some((watch) => watch.refusal === undefined)) continue
        if (!isOptional || !KubeError.isRouteMissing(refusal))
          return Effect.fail(explain(cache.kind, cache.query.namespace, refusal))
      }
      return Effect.void
    })
    return Effect.andThen(
      Effect.suspend(() => this.#each(({ synced }) => synced)),
      check,
    )
  }

  /** Waits until a watch has failed for good, which only one that has never been open does. */
  get failure(): Effect.Effect<never, KubeError | OperatorError> {
    return Effect.suspend(() =>
      Effect.andThen(
        this.#each(({ failure }) => failure),
        Effect.never,
      ),
    )
  }

  /** Makes later reads show all that the server holds now, as a new leader must see its predecessor's last writes. */
  get catchUp(): Effect.Effect<void, never, Transport> {
    const compare = (watch: Watch): Effect.Effect<unknown, never, Transport> =>
      fetchAll(watch.resource, watch.cache, metadataOnly(watch.cache.kind)).pipe(
        Effect.catchIf(
          (error) => watch.tolerates(error),
          () => Effect.void,
        ),
        Effect.tapError((error) => Effect.logWarning(error.message)),
        Effect.retry(retrySchedule),
        Effect.orDie,
      )
    return Effect.suspend(() => Effect.forEach(this.watches, compare, { concurrency: "unbounded", discard: true }))
  }

  resourceOf(resource: { readonly apiVersion: string; readonly plural: string }): ResourceCache | undefined {
    return this.#resources.get(groupResource(resource))
  }

  isConnected(cache: KindCache): boolean {
    return this.#byCache.get(cache)?.freshness?.connected === true
  }

  /** Starts watching, unless that is done already, and returns a watch for each namespace. It does not wait for lists. */
  watch(watched: Watched): Effect.Effect<Array<Watch>, KubeError | OperatorError, Transport | Scope.Scope> {
    return Effect.gen({ self: this }, function* () {
      const selection = selectionOf(watched)
      const scoping =
        selection.allNamespaces === undefined && selection.namespaces === undefined ? this.#defaults : selection
      const problem = selectionProblem(selection) ?? namespaceProblem(scoping)
      if (problem !== undefined) return yield* invalidOption(problem)
      const isOptional = selection.optional === true
      if (isOptional && !(selection.kind?.plural && selection.kind.scope)) {
        return yield* invalidOption("an optional kind needs a plural and a scope, since discovery may not know it")
      }
      const kind = yield* resolve(selection.kind)
      const selectors = yield* checked(
        Result.all({
          labels: Selector.labels(selection.labels ?? ""),
          fields: Selector.fields(selection.fields ?? ""),
        }),
      )
      const isEverywhere = kind.scope === "Cluster" || scoping.allNamespaces === true
      const namespaces = isEverywhere ? [undefined] : [...new Set(scoping.namespaces ?? [(yield* Transport).namespace])]
      const tolerance = { isOptional, isOneOfSeveral: namespaces.length > 1 }
      const watches = yield* Effect.forEach(namespaces, (namespace) =>
        this.#start(kind, namespace, selectors, tolerance),
      )
      this.#selections.push({ watches, isOptional })
      return watches
    })
  }

  #start(
    kind: KindCache["kind"],
    namespace: string | undefined,
    selectors: Selectors,
    tolerance: Tolerance,
  ): Effect.Effect<Watch, OperatorError, Transport | Scope.Scope> {
    return Effect.gen({ self: this }, function* () {
      const identity = JSON.stringify([kind.apiVersion, kind.plural, isMetadataOnly(kind), namespace, selectors])
      const shared = this.#byIdentity.get(identity)
      if (shared !== undefined) return shared
      const query = yield* checked(makeQuery(kind, namespace, selectors))
      const resource = this.resourceOf(kind) ?? new ResourceCache()
      this.#resources.set(groupResource(kind), resource)
      const watch = new Watch(resource, resource.add(kind, query), tolerance)
      yield* watch.start
      this.#byIdentity.set(identity, watch)
      this.#byCache.set(watch.cache, watch)
      return watch
    })
  }

  #each(wait: (watch: Watch) => Effect.Effect<void, KubeError>): Effect.Effect<void, KubeError | OperatorError> {
    return Effect.forEach(
      this.watches,
      (watch) => Effect.mapError(wait(watch), (error) => explain(watch.cache.kind, watch.cache.query.namespace, error)),
      { concurrency: "unbounded", discard: true },
    )
  }
}
