import { isDeepStrictEqual } from "node:util"
import type { KubeObject, KubeRequest } from "@kubeverb/core"
import { mayHoldLargeInteger } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import { applyChangesNothing } from "./applyChangesNothing.ts"

const mergeChangesNothing = (patch: unknown, stored: unknown): boolean => {
  if (patch === null) return stored === undefined
  if (!Predicate.isObject(patch)) return isDeepStrictEqual(patch, stored)
  return (
    Predicate.isObject(stored) &&
    Object.keys(patch).every(
      // A directive of a strategic merge patch can do anything.
      (field) =>
        !field.startsWith("$") &&
        mergeChangesNothing(patch[field], Object.hasOwn(stored, field) ? stored[field] : undefined),
    )
  )
}

/**
 * Whether a PUT or a PATCH of an object or its status is sure to leave it as it is. In any doubt the answer is no.
 * `json` is the request's body as it would be sent.
 */
export const changesNothing = (
  { method, headers, query }: KubeRequest,
  json: string,
  stored: KubeObject,
  subresource: string | undefined,
): boolean => {
  // The cache's copy of an integer past 2^53 is rounded, so it cannot show that a digit is the same.
  const body: unknown = mayHoldLargeInteger(json) ? undefined : JSON.parse(json)
  if (!Predicate.isObject(body)) return false
  if (method === "PUT") return isDeepStrictEqual(body, stored)
  const type = /^application\/(apply|merge|strategic-merge)-patch\+/.exec(String(headers["content-type"]))?.[1]
  if (type !== "apply") return type !== undefined && mergeChangesNothing(body, stored)
  const { metadata, kind } = body
  if (!Predicate.isObject(metadata) || kind !== stored.kind) return false
  const holds = (field: "uid" | "resourceVersion"): boolean =>
    (metadata[field] ?? stored.metadata[field]) === stored.metadata[field]
  return (
    holds("uid") &&
    holds("resourceVersion") &&
    applyChangesNothing(body as KubeObject, stored, String(query["fieldManager"]), subresource)
  )
}
