import type { KubeError, KubeObject, Selector, Transport } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Caches } from "../cache/Caches.ts"
import type { KindCache } from "../cache/KindCache.ts"
import type { Watched } from "../cache/options.ts"
import type { Watch } from "../cache/Watch.ts"
import type { OperatorError } from "../OperatorError.ts"
import type { Controller } from "./definition.ts"
import { awaitsCleanup, complementOf } from "./shards.ts"

/** A controller with its names and its share of the cache. It outlives a term as the leader. */
export interface BoundController<R> extends Controller<R> {
  readonly name: string
  readonly fieldManager: string
  /** The field managers of the operator's other controllers. */
  readonly siblings: ReadonlyArray<string>
  readonly caches: Caches
  readonly primary: ReadonlyArray<Watch>
  /** With a finalizer, the metadata of the objects that the operator's `labels` leave out. */
  readonly outside: ReadonlyArray<Watch>
  readonly owned: ReadonlyArray<Watch>
  /** Every cache that a reconcile may read from: its own kind, `owns` and `reads`. */
  readonly readable: ReadonlySet<KindCache>
  /** The watches of each trigger, in order. A stream has none. */
  readonly triggered: ReadonlyArray<ReadonlyArray<Watch>>
}

/** Starts the watches that a controller needs, in a cache that others share. It does not wait for their lists. */
export const bind = Effect.fnUntraced(function* <R>(
  controller: Controller<R>,
  caches: Caches,
  settings: {
    readonly operator: string
    readonly name: string
    readonly names: ReadonlyArray<string>
    readonly labels: Selector.Labels | undefined
  },
): Effect.fn.Return<BoundController<R>, KubeError | OperatorError, Transport | Scope.Scope> {
  const { operator, name, names, labels } = settings
  const { owns = [], reads = [], triggers = [], optional, finalizer } = controller.options
  const watchAll = (kinds: ReadonlyArray<Watched>) =>
    Effect.map(
      Effect.forEach(kinds, (watched) => caches.watch(watched)),
      (all) => all.flat(),
    )
  const primary = yield* caches.watch({ kind: controller.kind, labels, optional })
  const others = finalizer && primary[0] ? complementOf(primary[0].cache.query) : []
  const outside = yield* watchAll(
    others.map((other) => ({ kind: metadataOnly(controller.kind), labels: other, optional })),
  )
  const owned = [...new Set(yield* watchAll(owns))]
  const readable = new Set([...primary, ...owned, ...(yield* watchAll(reads))].map(({ cache }) => cache))
  const triggered = yield* Effect.forEach(triggers, (trigger) =>
    watchAll(trigger._tag === "Kind" ? [trigger.watched] : []),
  )
  const fieldManager = `${operator}/${name}`
  const siblings = names.filter((other) => other !== name).map((other) => `${operator}/${other}`)
  return { ...controller, name, fieldManager, siblings, caches, primary, outside, owned, readable, triggered }
})

/** Whether an object that the operator's `labels` leave out waits for this controller's cleanup. By default as cached. */
export const awaitsCleanupOutside = (
  { primary: [watch], outside, options }: BoundController<unknown>,
  key: string,
  object: KubeObject | undefined = outside.map(({ cache }) => cache.stateOf(key).watched).find(Boolean),
): boolean =>
  !!watch &&
  !!object &&
  !!options.finalizer &&
  awaitsCleanup(watch.cache.query, options.finalizer.name, object.metadata)
