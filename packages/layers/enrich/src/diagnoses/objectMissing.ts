import type { Diagnosis } from "@kubeverb/core"
import { pathOf } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type { Diagnoser } from "../Diagnoser.ts"
import { isMissing, isNotFoundFor, notFoundTarget } from "../internal/notFound.ts"

/** The kind is served, and has no object of this name. */
export interface ObjectMissing extends Diagnosis {
  readonly _tag: "ObjectMissing"
  readonly name: string
  readonly namespace: string | undefined
}

export const objectMissing: Diagnoser<ObjectMissing> = Effect.fnUntraced(function* (error) {
  const info = notFoundTarget(error)
  if (info?.name === undefined || !isNotFoundFor(error, info.plural, info.name)) return undefined
  const { noun, plural, name, namespace, subresource } = info
  // A subresource that a CRD lacks gets this same response, so only the object's own path can tell.
  if (subresource !== undefined && !(yield* isMissing(pathOf({ ...info, subresource: undefined }), plural, name)))
    return undefined
  const where = namespace === undefined ? "" : ` in the namespace "${namespace}"`
  return {
    _tag: "ObjectMissing",
    summary: `${noun} "${name}" does not exist${where}.`,
    remedy: `Check the name${namespace === undefined ? "" : " and the namespace"}, or create the object first.`,
    name,
    namespace,
  }
})
