import * as Converge from "@kubeverb/converge/internal"
// Helm's annotations, beside kubeverb's own: see docs/helm.md.
import type { AnyObject, ObjectMeta } from "@kubeverb/core"
import * as Result from "effect/Result"
import { isTask } from "../internal/refs.ts"

export const hookAnnotation = "helm.sh/hook"

export type HookAction = "install" | "upgrade" | "delete"
export type HookEvent = `${"pre" | "post"}-${HookAction}`
export type DeletePolicy = "before-hook-creation" | "hook-succeeded" | "hook-failed"

/** What Helm's annotations say of a hook. */
export interface Hook {
  readonly events: ReadonlyArray<string>
  readonly weight: number
  readonly deletePolicies: ReadonlyArray<string>
}

/** What an object's annotations ask for. */
export interface Policy extends Converge.Policy {
  readonly hook: Hook | undefined
}

const listOf = (metadata: ObjectMeta, name: string): Array<string> | undefined =>
  Converge.annotationOf(metadata, name)
    ?.split(",")
    .map((entry) => entry.trim().toLowerCase())

export const hookOf = (metadata: ObjectMeta): Hook | undefined => {
  const events = listOf(metadata, hookAnnotation)
  if (events === undefined) return undefined
  const weight = Converge.annotationOf(metadata, "helm.sh/hook-weight") ?? ""
  return {
    events,
    // Helm also takes a weight that it cannot read as 0.
    weight: /^[+-]?\d+$/.test(weight) ? Number(weight) : 0,
    deletePolicies: listOf(metadata, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"],
  }
}

/** Reads a manifest's annotations, or says which is wrong. */
export const policyOf = (object: AnyObject): Result.Result<Policy, string> =>
  Result.map(Converge.readPolicy(object.metadata), (policy) => {
    const hook = hookOf(object.metadata)
    return { ...policy, hook, recreate: policy.recreate ?? (hook && isTask(object) ? "Background" : undefined) }
  })

/** Whether an object is a hook, or has the labels that charts give. */
export const hasHelmMark = (metadata: ObjectMeta): boolean => {
  const labels = metadata.labels ?? {}
  const managers = [labels["app.kubernetes.io/managed-by"], labels["heritage"]]
  return hookOf(metadata) !== undefined || "helm.sh/chart" in labels || managers.includes("Helm")
}
