import type { KubeError, Transport } from "@kubeverb/core"
import { getOption } from "@kubeverb/crud"
import { DaemonSet, type Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"

/** What a drain may do that it otherwise refuses, as kubectl's flags of the same names. */
export interface DrainPermissions {
  /** Evicts pods that no controller would create again. */
  readonly force?: boolean | undefined
  /** Evicts pods that have an `emptyDir` volume, whose data is then lost. */
  readonly deleteEmptyDirData?: boolean | undefined
  /** Leaves the pods of DaemonSets on the node. */
  readonly ignoreDaemonSets?: boolean | undefined
}

/** Whether to evict a pod or to leave it, or else why it stops the drain. */
export type Verdict = "evict" | "skip" | { readonly refusal: string }

/** kubectl's rules for one pod. */
export const verdictOn = Effect.fnUntraced(function* (
  { metadata, spec, status }: Pod,
  { force, deleteEmptyDirData, ignoreDaemonSets }: DrainPermissions,
): Effect.fn.Return<Verdict, KubeError, Transport> {
  if (metadata.annotations?.["kubernetes.io/config.mirror"] !== undefined) return "skip"
  if (status?.phase === "Succeeded" || status?.phase === "Failed") return "evict"
  const controller = metadata.ownerReferences?.find((owner) => owner.controller)
  let isManaged = controller !== undefined
  if (controller?.kind === "DaemonSet") {
    isManaged = Option.isSome(yield* getOption(DaemonSet, controller.name, { namespace: metadata.namespace }))
    if (isManaged) return ignoreDaemonSets ? "skip" : { refusal: "belongs to a DaemonSet (ignoreDaemonSets leaves it)" }
  }
  const losesData = !deleteEmptyDirData && spec?.volumes?.some(({ emptyDir }) => emptyDir !== undefined)
  const refusals = [
    ...(losesData ? ["has an emptyDir volume (deleteEmptyDirData discards it)"] : []),
    ...(isManaged || force ? [] : ["has no controller to create it again (force evicts it)"]),
  ]
  return refusals.length === 0 ? "evict" : { refusal: refusals.join(" and ") }
})
