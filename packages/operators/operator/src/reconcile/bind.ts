import type { KubeError, Selector, Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Watched } from "../cache/options.ts"
import type { Source } from "../cache/Source.ts"
import type { Sources } from "../cache/Sources.ts"
import type { OperatorError } from "../OperatorError.ts"
import type { Controller } from "./definition.ts"

/** A controller with its names and its share of the cache. It outlives a term as the leader. */
export interface BoundController<R> extends Controller<R> {
  readonly name: string
  readonly fieldManager: string
  readonly cache: Sources
  readonly primary: ReadonlyArray<Source>
  readonly owned: ReadonlyArray<Source>
  /** Every source that a reconcile may read from: its own kind, `owns` and `reads`. */
  readonly readable: ReadonlySet<Source>
  /** The sources of each trigger, in order. A stream has none. */
  readonly triggered: ReadonlyArray<ReadonlyArray<Source>>
}

/** Starts the watches that a controller needs, in a cache that others share. It does not wait for their lists. */
export const bind = Effect.fnUntraced(function* <R>(
  controller: Controller<R>,
  cache: Sources,
  settings: { readonly operator: string; readonly name: string; readonly labels: Selector.Labels | undefined },
): Effect.fn.Return<BoundController<R>, KubeError | OperatorError, Transport | Scope.Scope> {
  const { operator, name, labels } = settings
  const { owns = [], reads = [], triggers = [] } = controller.options
  const watchAll = (kinds: ReadonlyArray<Watched>) =>
    Effect.map(
      Effect.forEach(kinds, (watched) => cache.watch(watched)),
      (all) => all.flat(),
    )
  const primary = yield* cache.watch({ kind: controller.kind, labels })
  const owned = [...new Set(yield* watchAll(owns))]
  const readable = new Set([...primary, ...owned, ...(yield* watchAll(reads))])
  const triggered = yield* Effect.forEach(triggers, (trigger) =>
    watchAll(trigger._tag === "Kind" ? [trigger.watched] : []),
  )
  return { ...controller, name, fieldManager: `${operator}/${name}`, cache, primary, owned, readable, triggered }
})
