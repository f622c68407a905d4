import { Check, type Kind, type KubeObject, type Transport } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import type * as Scope from "effect/Scope"
import type { Watched } from "../cache/options.ts"
import { unknownOption } from "../OperatorError.ts"
import { type QueueOptions, queueSettings } from "../queue/options.ts"
import type { Reconciler } from "./Reconciler.ts"
import type { Trigger } from "./Trigger.ts"
import type { Turn } from "./Turn.ts"

/** The options of `Controller.make`. */
export interface ControllerOptions<T, R = never, CleanupR = never, TriggerR = never> extends QueueOptions {
  /** It is part of the field manager's name, so keep it stable. By default the kind in lower case. */
  readonly name?: string | undefined
  /** Is called for each object at the start, and whenever it, a child or anything that its last turn read has changed. */
  readonly reconcile: Reconciler<T, R>
  /** The kinds of the children that `own` applies. They are cached, and a child's change wakes its owner. */
  readonly owns?: ReadonlyArray<Watched> | undefined
  /** Other kinds that turns read. They are cached, and a change wakes the objects whose turns read it. */
  readonly reads?: ReadonlyArray<Watched> | undefined
  readonly triggers?: ReadonlyArray<Trigger<TriggerR>> | undefined
  /** Objects for which it is false are not reconciled. One that has the finalizer is still cleaned up. */
  readonly filter?: ((object: T) => boolean) | undefined
  /** The finalizer is added before an object's first turn, and removed only after `cleanup` has succeeded. */
  readonly finalizer?: { readonly name: string; readonly cleanup: Reconciler<T, CleanupR> } | undefined
}

/** What a controller gives to each turn, and so does not need from the program. */
export type Provided = Turn | Transport | Scope.Scope

/** A kind and how to reconcile it. `R` is the services that it needs. It is plain data: running it is separate. */
export interface Controller<out R = never> {
  readonly kind: Kind
  readonly options: ControllerOptions<KubeObject, R | Provided, R | Provided, R | Transport | Scope.Scope>
}

/** Defines a controller. Its options are checked when it is run. */
export const make = <T extends KubeObject, R = never, CleanupR = never, TriggerR = never>(
  kind: Kind.OneOf<T>,
  options: ControllerOptions<NoInfer<T>, R, CleanupR, TriggerR>,
): Controller<Exclude<R | CleanupR | TriggerR, Provided>> => ({
  kind,
  options: options as unknown as Controller<Exclude<R | CleanupR | TriggerR, Provided>>["options"],
})

const optionNames = [
  "name",
  "reconcile",
  "owns",
  "reads",
  "triggers",
  "filter",
  "finalizer",
  "concurrency",
  "timeout",
  "backoff",
]

export const isLabel = (name: unknown): name is string =>
  typeof name === "string" && /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/.test(name)

export const defaultName = ({ kind, options }: Controller<unknown>): string =>
  options?.name ?? String(kind?.kind).toLowerCase()

const finalizerProblem = (finalizer: Controller<unknown>["options"]["finalizer"]): string | undefined =>
  finalizer === undefined ||
  (Predicate.isFunction(finalizer?.cleanup) && /^[a-z\d.-]+\/[\w.-]{1,63}$/.test(finalizer.name))
    ? undefined
    : `finalizer needs a cleanup function, and a name with a domain such as "example.com/dns"`

/** What is wrong with a controller's options, if anything. A misspelt `finalizer` would skip every cleanup. */
export const controllerProblem = (controller: Controller<unknown>): string | undefined => {
  if (!Predicate.isFunction(controller?.options?.reconcile))
    return "expected a controller from Controller.make, with a reconcile function"
  const { options } = controller
  const unknown = unknownOption(options, optionNames)
  if (unknown !== undefined) return unknown
  if (!isLabel(defaultName(controller)))
    return "a controller's name must be a DNS label: lower case letters, digits and hyphens"
  const notList = (["owns", "reads", "triggers"] as const).find((key) => !Array.isArray(options[key] ?? []))
  if (notList !== undefined) return `${notList} must be a list`
  if (options.triggers?.some((trigger) => trigger?._tag !== "Kind" && trigger?._tag !== "Stream")) {
    return "each trigger must come from Trigger.fromKind or Trigger.fromStream"
  }
  return (
    finalizerProblem(options.finalizer) ??
    Check.firstProblem(Check.callback("filter", options.filter), queueSettings(options))
  )
}
