import type { KubeObject, KubeRequest } from "@kubeverb/core"
import { applyChangesNothing } from "./applyChangesNothing.ts"
import { fieldOf, type Fields, isPlain, isSameJson, namesOf } from "./json.ts"

const mergeChangesNothing = (patch: unknown, stored: unknown, isStrategic: boolean): boolean => {
  if (patch === null) return stored === undefined
  // A strategic merge joins items that have the same key, and only the kind's schema says which field that is.
  if (Array.isArray(patch) && isStrategic && patch.some(isPlain)) {
    const [item] = patch
    return patch.length === 1 && isSameJson(patch, stored) && mergeChangesNothing(item, item, true)
  }
  if (!isPlain(patch)) return isSameJson(patch, stored)
  // A directive of a strategic merge patch can do anything.
  const isUnchanged = (name: string): boolean =>
    !name.startsWith("$") && mergeChangesNothing(patch[name], fieldOf(stored as Fields, name), isStrategic)
  return isPlain(stored) && namesOf(patch).every(isUnchanged)
}

export type PatchType = "apply" | "merge" | "strategic-merge"

export const patchTypeOf = ({ method, headers }: KubeRequest): PatchType | undefined =>
  method === "PATCH"
    ? (/^application\/(apply|merge|strategic-merge)-patch\+/.exec(String(headers["content-type"]))?.[1] as PatchType)
    : undefined

/** Whether a PUT or a PATCH of an object or its status is sure to leave it as it is, if its preconditions hold. */
export const changesNothing = (request: KubeRequest, subresource: string | undefined, stored: KubeObject): boolean => {
  const { method, body, query } = request
  if (method === "PUT") return isSameJson(body, stored)
  const type = patchTypeOf(request)
  if (type !== "apply") return type !== undefined && mergeChangesNothing(body, stored, type === "strategic-merge")
  if (!isPlain(body) || !isPlain(body["metadata"])) return false
  return applyChangesNothing({ body: body as KubeObject, manager: String(query["fieldManager"]), subresource }, stored)
}
