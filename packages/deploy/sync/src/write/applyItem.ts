import { apply } from "@kubeverb/apply"
import { isByHand } from "@kubeverb/converge/internal"
import type { KubeError, KubeObject, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { find } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { withExactIntegers } from "../internal/withExactIntegers.ts"
import { partOfLabel } from "../inventory/membership.ts"
import type { Item } from "../read/Item.ts"
import { applyBody, entriesToTakeOver } from "./managers.ts"

/** Applies an object as the set's manager. It forces a conflict that is only with managers whom the set takes over from. */
export const applyItem = (run: Run, item: Item, { dryRun }: { readonly dryRun?: boolean } = {}): Verb<KubeObject> => {
  const body = applyBody(run, item)
  const send = (force: boolean | undefined) =>
    apply<KubeObject>(withExactIntegers(item.kind), body, { fieldManager: run.set.manager, force, dryRun })
  const mayOverrule = (manager: string): boolean =>
    (run.options.revertEdits === true && isByHand(manager)) ||
    entriesToTakeOver(run, item).some((entry) => entry.manager === manager)
  const mayForce = ({ reason }: KubeError): boolean =>
    reason._tag === "ApplyConflict" &&
    reason.conflicts.every(({ manager, field }) => mayOverrule(manager) || (dryRun && field.endsWith(partOfLabel)))
  return Effect.catchIf(send(run.options.force), mayForce, () => send(true))
}

/** Handles an object. If that fails because it has gone since it was read, as a Job does after its TTL, handles it as a new one. */
export const orAsNew = <A>(item: Item, handle: (item: Item) => Verb<A>): Verb<A> =>
  Effect.catch(handle(item), (error) => {
    if (item.live === undefined || ![404, 409, 422].includes(error.code ?? 0)) return Effect.fail(error)
    return find(item.kind, item.ref).pipe(
      Effect.mapError(() => error),
      Effect.flatMap((latest) => (latest === undefined ? handle({ ...item, live: undefined }) : Effect.fail(error))),
    )
  })
