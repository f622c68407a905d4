import { type KubeObject, ObjectRef } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import { withExactIntegers } from "@kubeverb/crd/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { respond, conversionReview, notAReview, type Reply, requestIn } from "./review.ts"
import { splitReview } from "./splitReview.ts"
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
  const { envelope, objects } = splitReview(body)
  const { uid, objects: places, desiredAPIVersion } = requestIn(conversionReview, envelope) ?? {}
  if (!Array.isArray(places) || places.length !== objects.length || !places.every(Predicate.isObject))
    return Effect.succeed(notAReview(conversionReview))
  try {
    const converted = objects.map((text) =>
      JSON.stringify(withExactIntegers(convertOne(crd, JSON.parse(text) as KubeObject, desiredAPIVersion), text)),
    )
    const { code, body: empty } = respond(conversionReview, {
      uid,
      result: { status: "Success" },
      convertedObjects: [],
    })
    return Effect.succeed({ code, body: `${empty.slice(0, -"]}}".length)}${converted.join()}]}}` })
  } catch (error) {
    const failure = respond(conversionReview, { uid, result: { status: "Failure", message: messageOf(error) } })
    return Effect.as(Effect.logError("a conversion webhook failed", error), failure)
  }
}
