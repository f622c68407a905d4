import * as Predicate from "effect/Predicate"

/** An HTTP response. */
export interface Reply {
  readonly code: number
  readonly body: string
}

/** The two kinds of review. */
export const admissionReview = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview" } as const
export const conversionReview = { apiVersion: "apiextensions.k8s.io/v1", kind: "ConversionReview" } as const

type ReviewType = typeof admissionReview | typeof conversionReview

/** The `request` in a body, if the body is a review of this type. */
export const requestIn = (type: ReviewType, body: string): Record<string, unknown> | undefined => {
  try {
    const { apiVersion, kind, request } = JSON.parse(body) as Record<string, unknown>
    const isReview = apiVersion === type.apiVersion && kind === type.kind
    return isReview && Predicate.isObject(request) && typeof request["uid"] === "string" ? request : undefined
  } catch {
    return undefined
  }
}

export const respond = ({ apiVersion, kind }: ReviewType, response: object): Reply => ({
  code: 200,
  body: JSON.stringify({ apiVersion, kind, response }),
})

export const notAReview = ({ apiVersion, kind }: ReviewType): Reply => ({
  code: 400,
  body: `expected the JSON of an ${apiVersion} ${kind} with a request\n`,
})

/** Refuses a review that cannot be handled, given its start, where the server puts the uid. Any HTTP error could be ignored. */
export const refuseUnread = (isConversion: boolean, start: string, message: string): Reply | undefined => {
  const [, uid] = /"request":\s*\{\s*"uid":\s*"([\w-]+)"/.exec(start) ?? []
  if (uid === undefined) return undefined
  return isConversion
    ? respond(conversionReview, { uid, result: { status: "Failure", message } })
    : respond(admissionReview, {
        uid,
        allowed: false,
        status: { status: "Failure", code: 500, reason: "InternalError", message },
      })
}
