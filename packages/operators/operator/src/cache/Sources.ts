import { Kind, KubeError, ObjectRef, Selector, Transport, Verb } from "@kubeverb/core"
import { isMetadataOnly } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { checked, invalidOption, OperatorError } from "../OperatorError.ts"
import { type NamespaceOptions, namespaceProblem, selectionOf, selectionProblem, type Watched } from "./options.ts"
import { outdated } from "./outdated.ts"
import { makeQuery } from "./Query.ts"
import { groupResource, isTransient, type Selectors, Source } from "./Source.ts"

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

/** The watches of one cache. Whoever asks for the same objects shares a watch. */
export class Sources {
  readonly #defaults: NamespaceOptions
  readonly #byIdentity = new Map<string, Source>()
  readonly #byResource = new Map<string, Array<Source>>()

  constructor(defaults: NamespaceOptions) {
    this.#defaults = defaults
  }

  get all(): Array<Source> {
    return [...this.#byIdentity.values()]
  }

  /** Waits until every source holds its whole collection. */
  get synced(): Effect.Effect<void, KubeError | OperatorError> {
    return Effect.suspend(() => this.#each((source) => source.reflector.synced))
  }

  /** Waits until a watch has failed for good, which only one that has never been open does. */
  get failure(): Effect.Effect<never, KubeError | OperatorError> {
    return Effect.suspend(() =>
      Effect.andThen(
        this.#each((source) => source.reflector.failure),
        Effect.never,
      ),
    )
  }

  /** Makes later reads show all that the server holds now, as a new leader must see its predecessor's last writes. */
  get catchUp(): Effect.Effect<void, never, Transport> {
    const doubt = (source: Source): Effect.Effect<void, never, Transport> =>
      outdated(source).pipe(
        Effect.tapError((error) => Effect.logWarning(error.message)),
        Effect.retry(retrySchedule),
        Effect.orDie,
        Effect.map((names) => names.forEach((name) => source.unsure.set(ObjectRef.key(name), name))),
      )
    return Effect.suspend(() => Effect.forEach(this.all, doubt, { concurrency: "unbounded", discard: true }))
  }

  /** The sources of a resource, in any version. */
  of(resource: { readonly apiVersion: string; readonly plural: string }): ReadonlyArray<Source> {
    return this.#byResource.get(groupResource(resource)) ?? []
  }

  /** Starts watching, unless that is done already, and gives a source for each namespace. It does not wait for lists. */
  watch(watched: Watched): Effect.Effect<Array<Source>, KubeError | OperatorError, Transport | Scope.Scope> {
    return Effect.gen({ self: this }, function* () {
      const selection = selectionOf(watched)
      const scoping =
        selection.allNamespaces === undefined && selection.namespaces === undefined ? this.#defaults : selection
      const problem = selectionProblem(selection) ?? namespaceProblem(scoping)
      if (problem !== undefined) return yield* invalidOption(problem)
      const kind = yield* resolve(selection.kind)
      const selectors = yield* checked(
        Result.all({
          labels: Selector.labels(selection.labels ?? ""),
          fields: Selector.fields(selection.fields ?? ""),
        }),
      )
      const isEverywhere = kind.scope === "Cluster" || scoping.allNamespaces === true
      const namespaces = isEverywhere ? [undefined] : [...new Set(scoping.namespaces ?? [(yield* Transport).namespace])]
      return yield* Effect.forEach(namespaces, (namespace) => this.#source(kind, namespace, selectors))
    })
  }

  #source(
    kind: Source["kind"],
    namespace: string | undefined,
    selectors: Selectors,
  ): Effect.Effect<Source, OperatorError, Transport | Scope.Scope> {
    return Effect.gen({ self: this }, function* () {
      const identity = JSON.stringify([kind.apiVersion, kind.plural, isMetadataOnly(kind), namespace, selectors])
      const shared = this.#byIdentity.get(identity)
      if (shared !== undefined) return shared
      const query = yield* checked(makeQuery(kind.plural, namespace, selectors.labels, selectors.fields))
      const source = yield* Source.start(kind, query, selectors)
      this.#byIdentity.set(identity, source)
      this.#byResource.set(groupResource(kind), [...this.of(kind), source])
      return source
    })
  }

  #each(wait: (source: Source) => Effect.Effect<void, KubeError>): Effect.Effect<void, KubeError | OperatorError> {
    return Effect.forEach(
      this.all,
      (source) => Effect.mapError(wait(source), (error) => explain(source.kind, source.query.namespace, error)),
      { concurrency: "unbounded", discard: true },
    )
  }
}
