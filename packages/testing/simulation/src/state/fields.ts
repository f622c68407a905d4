import { Kind, type KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

/** The leaves of an object by path, such as `spec.ports[0].port`, each as JSON. */
export type Fields = ReadonlyMap<string, string>

/** What the server and the runtime keep for themselves, and what counts how often a thing was written. */
const bookkeeping =
  /^metadata\.(?:name|namespace|uid|resourceVersion|managedFields|annotations\.(?:deployment\.kubernetes\.io\/revision|kubeverb\.dev\/applied-hash))$|^apiVersion$|^kind$|[gG]eneration$/

const time = /^"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)"$/

/** The name of a provisioned volume depends on which volumes exist just then. */
const volumeName = /\bpvc-[0-9a-f]{10}\b/g

/** The order of these lists says only which item was written first. */
export const itemKey = (path: string, item: unknown, index: number): string => {
  if (path === "metadata.finalizers") return String(item)
  return path.endsWith("onditions") && Predicate.isObject(item) ? String(item["type"]) : String(index)
}

const collect = (value: unknown, path: string, fields: Map<string, string>): void => {
  if (value === undefined || bookkeeping.test(path)) return
  if (value instanceof Map) collect(Object.fromEntries(value), path, fields)
  else if (value instanceof Set) for (const item of value) fields.set(`${path}[${JSON.stringify(item)}]`, "present")
  else if (Array.isArray(value))
    value.forEach((item, index) => collect(item, `${path}[${itemKey(path, item, index)}]`, fields))
  else if (Predicate.isObject(value) && !(value instanceof Date))
    for (const key of Object.keys(value)) collect(value[key], path ? `${path}.${key}` : key, fields)
  else if (typeof value !== "function")
    fields.set(path, typeof value === "bigint" ? String(value) : JSON.stringify(value))
}

/** The leaves of an object by path, with times as they are. */
export const leavesOf = (value: unknown): Map<string, string> => {
  const fields = new Map<string, string>()
  collect(value, "", fields)
  return fields
}

export const withoutVolumeNames = (text: string): string => text.replace(volumeName, "pvc-*")

/** The fields that runs are compared by. All times are alike, and an empty list or object is the same as none. */
export const fieldsOf = (value: unknown): Fields => {
  const fields = leavesOf(value)
  for (const [path, text] of fields) fields.set(path, time.test(text) ? "a time" : withoutVolumeNames(text))
  return fields
}

/** The paths at which two states of an object differ, times included. */
export const changedFields = (before: KubeObject, after: KubeObject): Array<string> => {
  const old = leavesOf(before)
  const current = leavesOf(after)
  return [...new Set([...old.keys(), ...current.keys()])].filter((path) => old.get(path) !== current.get(path))
}

/** Objects that record what happened on the way, or who is alive, and not where things stand. */
export const isTransient = (object: KubeObject): boolean =>
  object.kind === "Event"
    ? ["", "events.k8s.io"].includes(Kind.group(object))
    : object.kind === "Lease" && Kind.group(object) === "coordination.k8s.io"

/** A workload's history has an entry for each version that its controller happened to see. */
export const isHistory = (object: KubeObject & { readonly spec?: { readonly replicas?: number } }): boolean =>
  object.apiVersion === "apps/v1" &&
  object.metadata.ownerReferences !== undefined &&
  (object.kind === "ControllerRevision" || (object.kind === "ReplicaSet" && object.spec?.replicas === 0))
