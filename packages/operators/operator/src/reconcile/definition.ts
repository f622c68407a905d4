import { allowDeleteRule } from "@kubeverb/converge/internal"
import { type AnyObject, Check, type Kind, type KubeObject, type Transport } from "@kubeverb/core"
import { isDnsLabel } from "@kubeverb/core/internal"
import type * as Duration from "effect/Duration"
import * as Predicate from "effect/Predicate"
import type * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import { selectionOf, selectionProblem, type Watched } from "../cache/options.ts"
import { type QueueOptions, queueRules, queueSettings } from "../queue/options.ts"
import type { Reconcile } from "./Reconcile.ts"
import type { Reconciler } from "./Reconciler.ts"
import type { Trigger } from "./Trigger.ts"

/** A finalizer is added before an object's first reconcile, and removed only after `cleanup` has succeeded. */
export interface Finalizer<T, R = never> {
  /** With a domain, such as `"example.com/dns"`. */
  readonly name: string
  readonly cleanup: Reconciler<T, R>
  /** The object has the finalizer only while this is true. Once it is false, the finalizer goes with no cleanup. */
  readonly when?: ((object: T) => boolean) | undefined
  /** Also cleans up, and removes the finalizer, when an object stops matching the controller's `filter`. */
  readonly cleanupWhenFiltered?: boolean | undefined
  /** Cleans up an object that fails its Schema. Without it, such an object keeps the finalizer until it is corrected. */
  readonly cleanupInvalid?: Reconciler<AnyObject, R> | undefined
}

/** The options of `Controller.make`. */
export interface ControllerOptions<T, R = never, CleanupR = never, TriggerR = never> extends QueueOptions {
  /** It is part of the field manager's name, so keep it stable. By default the kind in lower case. */
  readonly name?: string | undefined
  /** Is called for each object at the start, and whenever it, a child or anything that its last reconcile read has changed. */
  readonly reconcile: Reconciler<T, R>
  /** The kinds of the children that `own` applies. They are cached, and a child's change reconciles its owner. */
  readonly owns?: ReadonlyArray<Watched> | undefined
  /** Other kinds that reconciles read. They are cached, and a change reconciles the objects whose reconciles read it. */
  readonly reads?: ReadonlyArray<Watched> | undefined
  readonly triggers?: ReadonlyArray<Trigger<TriggerR>> | undefined
  /** Objects for which it is false are not reconciled. One that has the finalizer is still cleaned up. */
  readonly filter?: ((object: T) => boolean) | undefined
  readonly finalizer?: Finalizer<T, CleanupR> | undefined
  /** The cluster may lack the kind. The controller runs while its CRD is installed. */
  readonly optional?: boolean | undefined
  /** The claims, volumes, Namespaces and CRDs that a prune or a recreation may delete, as `KIND` or `KIND/NAME`. */
  readonly allowDelete?: ReadonlyArray<string> | undefined
  /** About how often each object is reconciled with no write skipped. By default 10 hours. */
  readonly resync?: Duration.Input | undefined
}

/** What a controller gives to each reconcile, and so does not need from the program. */
export type Provided = Reconcile | Transport | Scope.Scope

/** A kind and how to reconcile it. `R` is the services that it needs. It is plain data: running it is separate. */
export interface Controller<out R = never> {
  readonly kind: Kind
  readonly options: ControllerOptions<KubeObject, R | Provided, R | Provided, R | Transport | Scope.Scope>
}

/**
 * Defines a controller. Its options are checked when it is run.
 *
 * @example
 * ```ts
 * import { Secret, ServiceAccount } from "kubeverb/kinds"
 * import { Controller, own } from "kubeverb/operator"
 *
 * const accounts = Controller.make(ServiceAccount, {
 *   owns: [Secret],
 *   reconcile: ({ metadata: { name } }) => own(Secret, { metadata: { name }, stringData: { user: name } }),
 * })
 * ```
 */
export const make = <T extends KubeObject, R = never, CleanupR = never, TriggerR = never>(
  kind: Kind.OneOf<T>,
  options: ControllerOptions<NoInfer<T>, R, CleanupR, TriggerR>,
): Controller<NoInfer<Exclude<R | CleanupR | TriggerR, Provided>>> => ({
  kind,
  options: options as unknown as Controller<Exclude<R | CleanupR | TriggerR, Provided>>["options"],
})

export const defaultName = ({ kind, options }: Controller<unknown>): string =>
  options?.name ?? String(kind?.kind).toLowerCase()

export const list: Check.Rule = Check.rule(Array.isArray, "a list")

const isTrigger = (value: unknown): boolean => Predicate.isTagged(value, "Kind") || Predicate.isTagged(value, "Stream")

const triggerProblem = (trigger: Trigger<unknown>): string | undefined =>
  trigger._tag === "Kind" ? selectionProblem(selectionOf(trigger.watched)) : undefined

const finalizerProblem = Check.options<Finalizer<unknown>>({
  name: true,
  cleanup: true,
  when: Check.callback,
  cleanupWhenFiltered: Check.flag,
  cleanupInvalid: Check.callback,
})

const isFinalizer = (value: unknown): boolean =>
  Predicate.isObject(value) &&
  Predicate.isFunction(value["cleanup"]) &&
  /^[a-z\d.-]+\/[\w.-]{1,63}$/.test(String(value["name"]))

const optionsProblem = Check.options<ControllerOptions<unknown>>({
  name: true,
  reconcile: true,
  owns: list,
  reads: list,
  triggers: Check.rule((all) => Array.isArray(all) && all.every(isTrigger), "a list from Trigger's functions"),
  filter: Check.callback,
  finalizer: Check.rule(isFinalizer, `a cleanup function, and a name with a domain such as "example.com/dns"`),
  optional: Check.flag,
  allowDelete: allowDeleteRule,
  resync: true,
  ...queueRules,
})

export const resyncMillis = ({
  resync = "10 hours",
}: Pick<ControllerOptions<unknown>, "resync">): Result.Result<number, string> =>
  Check.duration("resync", resync, { min: "1 second" })

/** What is wrong with a controller's options, if anything. */
export const controllerProblem = (controller: Controller<unknown>): string | undefined => {
  if (!Predicate.isFunction(controller?.options?.reconcile))
    return "expected a controller from Controller.make, with a reconcile function"
  if (!isDnsLabel(defaultName(controller)))
    return "a controller's name must be a DNS label: lower case letters, digits and hyphens"
  return (
    optionsProblem(controller.options) ??
    controller.options.triggers?.map(triggerProblem).find(Boolean) ??
    finalizerProblem(controller.options.finalizer) ??
    Check.firstProblem(queueSettings(controller.options), resyncMillis(controller.options))
  )
}
