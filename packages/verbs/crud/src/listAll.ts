import { type AnyObject, Check, Discovery, Kind, KubeError, Selector, type Transport, type Verb } from "@kubeverb/core"
import { OptionRules, toEffect } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { list } from "./list.ts"

/** The options of `listAll`. */
export interface ListAllOptions extends Pick<Verb.CollectionOptions, "namespace" | "labels"> {
  /** Is given the error of each group or kind that cannot be read, which is then left out. Without it, the list fails. */
  readonly onError?: ((error: KubeError) => Effect.Effect<void> | PromiseLike<unknown> | void) | undefined
}

const problemWith = Check.options<ListAllOptions>({
  ...OptionRules.place,
  labels: (_, value) => Selector.labels(value as Selector.Labels),
  onError: Check.callback,
})

/** These store nothing of their own: one shows the core group's Events again, and the other measures pods. */
const views = new Set(["events.k8s.io", "metrics.k8s.io"])

const isStored = (kind: Discovery.ServedKind): boolean =>
  kind.scope === "Namespaced" && kind.verbs.includes("list") && !views.has(Kind.group(kind))

/** Every object of a namespace, of every kind that can be listed: Secrets and custom resources too. */
export const listAll = Effect.fnUntraced(function* (
  options: ListAllOptions = {},
): Effect.fn.Return<Array<AnyObject>, KubeError, Transport> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* KubeError.invalid({ verb: "listAll" }, problem)
  const { namespace, labels, onError } = options
  const leaveOut = (error: KubeError): Effect.Effect<Array<AnyObject>, KubeError> =>
    onError && error.reason._tag !== "InvalidRequest" ? Effect.as(toEffect(onError(error)), []) : Effect.fail(error)
  const { kinds, failures } = yield* Discovery.kinds
  yield* Effect.forEach(failures, leaveOut)
  const lists = kinds
    .filter(isStored)
    .map((kind) => Effect.catch(list(Kind.make(kind), { namespace, labels }), leaveOut))
  return (yield* Effect.all(lists, { concurrency: 8 })).flat()
})
