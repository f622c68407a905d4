// An operator with `labels` must still clean up an object that has lost them, unless another shard has taken it. So it
// watches the metadata of the other objects too, and notes on each of its own whose the finalizer is.
import { hash } from "node:crypto"
import { type ObjectMeta, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"
import type { Query } from "../cache/Query.ts"

/** It holds the label selector of the shard that last reconciled the object. It is part of the stored format. */
export const shardAnnotation = (finalizer: string): string =>
  `kubeverb.dev/shard-${hash("sha256", finalizer, "hex").slice(0, 8)}`

const negate = ({ key, operator, values }: Selector.LabelRequirement): string => {
  if (operator === "In" || operator === "NotIn")
    return `${key} ${operator === "In" ? "notin" : "in"} (${values.join()})`
  return operator === "Exists" ? `!${key}` : operator === "DoesNotExist" ? key : ""
}

/** Selectors that together select at least all that a query's labels do not. */
export const complementOf = ({ labels }: Query): Array<string> => labels.map(negate)

/** Whether the object's annotation must be changed to this shard's selector. Shards that overlap do not fight over it. */
export const needsClaim = ({ selectors }: Query, finalizer: string, { annotations, labels }: ObjectMeta): boolean => {
  const holder = annotations?.[shardAnnotation(finalizer)]
  if (selectors.labels === "" || holder === selectors.labels) return false
  const requirements = holder ? Result.getOrUndefined(Selector.parseLabels(holder)) : undefined
  return requirements === undefined || !Selector.matchesLabels(requirements, labels)
}

/** Whether an object outside a shard is being deleted, and waits for that shard's cleanup. */
export const awaitsCleanup = (
  { selectors, labels: required }: Query,
  finalizer: string,
  metadata: ObjectMeta,
): boolean => {
  const { deletionTimestamp, finalizers, annotations, labels } = metadata
  if (deletionTimestamp === undefined || !finalizers?.includes(finalizer)) return false
  const holder = annotations?.[shardAnnotation(finalizer)]
  // Format 1 has no annotation. An object with none of the labels is then no other shard's either.
  return holder === undefined ? required.every(({ key }) => labels?.[key] === undefined) : holder === selectors.labels
}
