import type { KubeError, Selector, Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Caches } from "../cache/Caches.ts"
import type { KindCache } from "../cache/KindCache.ts"
import type { Watched } from "../cache/options.ts"
import type { Watch } from "../cache/Watch.ts"
import type { OperatorError } from "../OperatorError.ts"
import type { Controller } from "./definition.ts"

/** A controller with its names and its share of the cache. It outlives a term as the leader. */
export interface BoundController<R> extends Controller<R> {
  readonly name: string
  readonly fieldManager: string
  readonly caches: Caches
  readonly primary: ReadonlyArray<Watch>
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
  settings: { readonly operator: string; readonly name: string; readonly labels: Selector.Labels | undefined },
): Effect.fn.Return<BoundController<R>, KubeError | OperatorError, Transport | Scope.Scope> {
  const { operator, name, labels } = settings
  const { owns = [], reads = [], triggers = [] } = controller.options
  const watchAll = (kinds: ReadonlyArray<Watched>) =>
    Effect.map(
      Effect.forEach(kinds, (watched) => caches.watch(watched)),
      (all) => all.flat(),
    )
  const primary = yield* caches.watch({ kind: controller.kind, labels })
  const owned = [...new Set(yield* watchAll(owns))]
  const readable = new Set([...primary, ...owned, ...(yield* watchAll(reads))].map(({ cache }) => cache))
  const triggered = yield* Effect.forEach(triggers, (trigger) =>
    watchAll(trigger._tag === "Kind" ? [trigger.watched] : []),
  )
  return { ...controller, name, fieldManager: `${operator}/${name}`, caches, primary, owned, readable, triggered }
})
