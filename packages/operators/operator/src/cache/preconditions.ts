import { type KubeRequest, LargeIntegers, type ObjectMeta, type Verb } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

/** A write's body as data, to which preconditions can be added. A raw request's may be JSON text. */
export const bodyOf = ({ body = {} }: KubeRequest): object | undefined => {
  const data =
    typeof body === "string" ? Result.getOrUndefined(Result.try(() => LargeIntegers.parseExactly(body))) : body
  return Predicate.isObjectOrArray(data) && !(data instanceof Uint8Array) ? data : undefined
}

/** The preconditions that a write's body has already. */
export const preconditionsIn = (body: object | undefined): Verb.Preconditions => {
  if (!Array.isArray(body)) {
    const { metadata, preconditions } = (body ?? {}) as Partial<Record<"metadata" | "preconditions", ObjectMeta>>
    const { uid, resourceVersion } = metadata ?? preconditions ?? {}
    return { uid: uid || undefined, resourceVersion: resourceVersion || undefined }
  }
  const valueAt = (path: string): string | undefined =>
    body.findLast((step) => step?.path === path && step.op !== "test")?.value || undefined
  return { uid: valueAt("/metadata/uid"), resourceVersion: valueAt("/metadata/resourceVersion") }
}
