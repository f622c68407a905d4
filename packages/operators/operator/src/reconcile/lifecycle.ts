// What one object needs: a reconcile, a cleanup, a change of its finalizer, or nothing.
import { deepCopy, type KubeObject, type Verb } from "@kubeverb/core"
import { addFinalizer, Patch, patch, removeFinalizer } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Query } from "../cache/Query.ts"
import type { EventInput } from "../events/format.ts"
import type { Controller, Provided } from "./definition.ts"
import type { Reconciler } from "./Reconciler.ts"
import { needsClaim, shardAnnotation } from "./shards.ts"
import { TerminalError } from "./TerminalError.ts"
import { type Checked, checkObject } from "./validity.ts"

export type Need = "reconcile" | "cleanup" | "release"

/** A predicate that is not given holds. A Promise or an Effect is refused, since it would always count as true. */
const holds = (predicate: ((object: KubeObject) => unknown) | undefined, object: KubeObject): boolean => {
  const result = predicate === undefined || predicate(deepCopy(object))
  if (Predicate.isPromiseLike(result) || Effect.isEffect(result))
    throw new TypeError("filter and finalizer.when must return a boolean, not a Promise or an Effect")
  return Boolean(result)
}

/** Nothing if the object is filtered out, or waits only for others' finalizers. */
export const needOf = ({ options }: Controller<unknown>, stored: KubeObject, { object }: Checked): Need | undefined => {
  const { finalizer, filter } = options
  const { deletionTimestamp, finalizers } = stored.metadata
  if (deletionTimestamp === undefined && (object === undefined || holds(filter, object))) return "reconcile"
  if (finalizer === undefined || !finalizers?.includes(finalizer.name)) return undefined
  if (deletionTimestamp === undefined && !finalizer.cleanupWhenFiltered) return undefined
  return object === undefined || holds(finalizer.when, object) ? "cleanup" : "release"
}

/** What the steps below have at hand. */
export interface Steps<R> {
  readonly controller: Controller<R>
  /** The objects that this shard reconciles. */
  readonly shard: Query
  readonly stored: KubeObject
  readonly checked: Checked
  /** The object as it is now. */
  readonly current: Verb<KubeObject | undefined>
  readonly record: (event: EventInput) => Effect.Effect<void>
  /** Runs a reconciler, and then any prune. It returns whether it asked to be run again. */
  readonly call: (
    reconciler: Reconciler<KubeObject, R | Provided>,
    object: KubeObject,
  ) => Effect.Effect<boolean, unknown, R | Provided>
}

type Step<R> = Effect.Effect<unknown, unknown, R | Provided>

const refuse = <R>({ record, checked }: Steps<R>, consequence: string): Step<R> =>
  Effect.andThen(
    record({ type: "Warning", reason: "InvalidObject", note: `${checked.problem}${consequence}` }),
    Effect.fail(new TerminalError({ message: `the object fails its Schema: ${checked.problem}${consequence}` })),
  )

const warnOfStatus = <R>({ record, checked: { object, problem } }: Steps<R>): Effect.Effect<void> =>
  object === undefined || problem === undefined
    ? Effect.void
    : record({ type: "Warning", reason: "InvalidStatus", note: problem })

const release = <R>({ controller: { kind, options }, stored: { metadata } }: Steps<R>): Verb<void> =>
  removeFinalizer(kind, metadata.name, options.finalizer?.name ?? "", { uid: metadata.uid })

/** The writes that give the object its finalizer, or take that away, if it needs any. */
const finalizerWrites = <R>(steps: Steps<R>, object: KubeObject): Array<Verb<unknown>> => {
  const { kind, options } = steps.controller
  const { finalizer } = options
  const { name, uid, finalizers } = object.metadata
  if (finalizer === undefined) return []
  const isHeld = finalizers?.includes(finalizer.name) === true
  if (!holds(finalizer.when, object)) return isHeld ? [release(steps)] : []
  const claim = () =>
    Patch.merge({ metadata: { annotations: { [shardAnnotation(finalizer.name)]: steps.shard.selectors.labels } } })
  return [
    ...(needsClaim(steps.shard, finalizer.name, object.metadata)
      ? [patch({ ...kind, check: undefined }, name, claim())]
      : []),
    ...(isHeld ? [] : [addFinalizer(kind, name, finalizer.name, { uid })]),
  ]
}

const reconcile = <R>(steps: Steps<R>): Step<R> => {
  const { controller, stored, checked, call } = steps
  if (checked.object === undefined) return refuse(steps, "")
  const writes = finalizerWrites(steps, checked.object)
  if (writes.length === 0)
    return Effect.andThen(warnOfStatus(steps), call(controller.options.reconcile, checked.object))
  return Effect.flatMap(Effect.andThen(Effect.all(writes), steps.current), (current) => {
    // If anybody else has changed the object meanwhile, their change brings the next reconcile.
    if (current === undefined || current.metadata.uid !== stored.metadata.uid) return Effect.void
    const latest = checkObject(controller.kind, current)
    const isReady =
      latest.object &&
      needOf(controller, current, latest) === "reconcile" &&
      finalizerWrites(steps, latest.object).length === 0
    return isReady ? reconcile({ ...steps, stored: current, checked: latest }) : Effect.void
  })
}

const cleanUp = <R>(steps: Steps<R>): Step<R> => {
  const { controller, stored, checked, call } = steps
  const { cleanup, cleanupInvalid, name } = controller.options.finalizer ?? {}
  const chosen = checked.object === undefined ? cleanupInvalid : cleanup
  if (chosen === undefined)
    return refuse(steps, `. It keeps the finalizer ${name} until it is corrected, or that is removed`)
  return Effect.flatMap(Effect.andThen(warnOfStatus(steps), call(chosen, checked.object ?? stored)), (isUnfinished) =>
    isUnfinished ? Effect.void : release(steps),
  )
}

export const perform = <R>(need: Need, steps: Steps<R>): Step<R> =>
  Effect.suspend(() => (need === "reconcile" ? reconcile(steps) : need === "cleanup" ? cleanUp(steps) : release(steps)))
