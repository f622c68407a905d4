import { type KubeObject, LargeIntegers, ObjectRef } from "@kubeverb/core"
import { mayHoldLargeInteger } from "@kubeverb/core/internal"
import type { Crd } from "@kubeverb/crd"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { respond, conversionReview, notAReview, type Reply, requestIn } from "./review.ts"
import { messageOf } from "./WebhookError.ts"

/** Converts the objects of one CRD between its versions. */
export interface ConversionWebhook {
  readonly type: "Conversion"
  readonly kind: Crd
}

/** The conversion webhook of a kind from `Crd.addVersion`. An operator makes it for the kinds that it reconciles. */
export const make = (kind: Crd): ConversionWebhook => ({ type: "Conversion", kind })

/** Every conversion goes through the storage version. */
const convertOne = (crd: Crd, object: KubeObject, apiVersion: unknown): KubeObject => {
  const versionOf = (wanted: unknown): Crd.OtherVersion => {
    const version = crd.otherVersions?.find(({ kind }) => kind.apiVersion === wanted)
    if (version === undefined) throw new Error(`it has no version ${String(wanted)}`)
    return version
  }
  try {
    if (object.apiVersion === apiVersion) return object
    const stored = object.apiVersion === crd.apiVersion ? object : versionOf(object.apiVersion).toStorage(object)
    return apiVersion === crd.apiVersion ? stored : versionOf(apiVersion).fromStorage(stored)
  } catch (cause) {
    const what = ObjectRef.describe({ ...object.metadata, kind: crd.kind })
    throw new Error(`cannot convert ${what} to ${String(apiVersion)}: ${messageOf(cause)}`, { cause })
  }
}

/** Responds to a body that is sent to a conversion webhook. If one object cannot be converted, none is. */
export const convert = (crd: Crd, body: string): Effect.Effect<Reply> => {
  const { uid, objects, desiredAPIVersion } = requestIn(conversionReview, body) ?? {}
  if (!Array.isArray(objects) || !objects.every(Predicate.isObject)) return Effect.succeed(notAReview(conversionReview))
  try {
    // Each from its own original: two objects may hold integers that round to one number.
    const exact = mayHoldLargeInteger(body)
      ? (LargeIntegers.parseExactly(body) as { request: { objects: Array<unknown> } })
      : undefined
    const convertedObjects = objects.map((object, index) => {
      const converted = convertOne(crd, object as KubeObject, desiredAPIVersion)
      return exact ? LargeIntegers.restore(converted, JSON.stringify(exact.request.objects[index])) : converted
    })
    return Effect.succeed(respond(conversionReview, { uid, result: { status: "Success" }, convertedObjects }))
  } catch (error) {
    const failure = respond(conversionReview, { uid, result: { status: "Failure", message: messageOf(error) } })
    return Effect.as(Effect.logError("a conversion webhook failed", error), failure)
  }
}
