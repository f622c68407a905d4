// What `own` applies: the child as it was given, with its owner, the labels that it is watched by, and a hash.
import { hash } from "node:crypto"
import { normalize } from "@kubeverb/converge/internal"
import { type Input, Kind, type KubeObject, ObjectRef, type OwnerReference } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Query } from "../cache/Query.ts"
import type { Watch } from "../cache/Watch.ts"

/** The annotation in which `own` keeps a hash of what it applied. It is part of the stored format. */
const appliedHash = "kubeverb.dev/applied-hash"

export type Child = Input<KubeObject> & { readonly data?: object }

/** A Secret's hash leaves out its values, so it does not prove that they are the same. */
export const isSecret = ({ apiVersion, kind }: Kind): boolean => apiVersion === "v1" && kind === "Secret"

/** Where the built-in kinds have their pods' spec. */
const templatePaths = new Map([
  ...[
    "Deployment.apps",
    "StatefulSet.apps",
    "DaemonSet.apps",
    "ReplicaSet.apps",
    "Job.batch",
    "ReplicationController",
  ].map((kind): [string, Array<string>] => [kind, ["spec", "template", "spec"]]),
  ["CronJob.batch", ["spec", "jobTemplate", "spec", "template", "spec"]],
])

/**
 * The server fills in each of `serviceAccountName` and the deprecated `serviceAccount` from the other. So
 * pods would keep an account that the child no longer names, unless the operator owns both.
 */
const withAccountAlias = (value: unknown, [key, ...rest]: ReadonlyArray<string>): unknown => {
  if (!Predicate.isObject(value)) return value
  if (key !== undefined) return key in value ? { ...value, [key]: withAccountAlias(value[key], rest) } : value
  const account = value["serviceAccountName"] || value["serviceAccount"]
  return account ? { ...value, serviceAccountName: account, serviceAccount: account } : value
}

export const withOwner = (kind: Kind, object: Child, reference: OwnerReference): Child => {
  const others = object.metadata?.ownerReferences?.filter(({ uid }) => uid !== reference.uid) ?? []
  const { [appliedHash]: _, ...annotations } = object.metadata?.annotations ?? {}
  const path = templatePaths.get(ObjectRef.groupKind(kind))
  return {
    ...normalize(kind, path ? (withAccountAlias(object, path) as Child) : object),
    metadata: { ...object.metadata, annotations, ownerReferences: [...others, reference] },
  }
}

/** The child with the labels that it lacks to be selected, if the selector leaves no choice of their values. */
const withLabelsOf = ({ labels: required }: Query, child: Child): Child => {
  const { labels } = child.metadata ?? {}
  const missing = required.flatMap(({ key, operator, values: [value, ...more] }) =>
    operator === "In" && more.length === 0 && labels?.[key] === undefined ? [[key, value]] : [],
  )
  return missing.length === 0
    ? child
    : { ...child, metadata: { ...child.metadata, labels: { ...labels, ...Object.fromEntries(missing) } } }
}

/** The child, with any labels that it needs for a watch to select it. It is absent if none would. */
export const selected = (
  watches: ReadonlyArray<Watch>,
  child: Child,
  namespace: string | undefined,
): Child | undefined => {
  if (watches.some(({ cache }) => cache.holdsAll)) return child
  const isSelected = ({ cache }: Watch, candidate: Child): boolean => {
    const object = Kind.stamp(cache.kind, { ...candidate, metadata: { ...candidate.metadata, namespace } })
    return cache.query.selects(object as KubeObject) !== false
  }
  if (watches.some((watch) => isSelected(watch, child))) return child
  return watches
    .map(({ cache }) => withLabelsOf(cache.query, child))
    .find((each, index) => watches[index] && isSelected(watches[index], each))
}

/** Anyone who can read a Secret's metadata could test guesses against a hash of its values, so they are left out. */
export const hashOf = (kind: Kind, child: Child): string => {
  const hashed = isSecret(kind) ? { ...child, data: Object.keys(child.data ?? {}) } : child
  // What JSON cannot write, the transport refuses with the reason.
  const json = Result.getOrElse(
    Result.try(() => JSON.stringify(hashed)),
    () => "",
  )
  return hash("sha256", json, "base64url").slice(0, 22)
}

export const storedHash = ({ metadata }: KubeObject): string | undefined => metadata.annotations?.[appliedHash]

export const withHash = (kind: Kind, child: Child, digest: string): KubeObject => {
  const metadata = { ...child.metadata, annotations: { ...child.metadata?.annotations, [appliedHash]: digest } }
  return Kind.stamp(kind, { ...child, metadata }) as KubeObject
}
