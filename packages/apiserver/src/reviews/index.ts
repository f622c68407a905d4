import type { Call, Handler } from "../request/Call.ts"
import { writeOptions } from "../request/options.ts"
import { admitted } from "../verbs/admitted.ts"
import { localSubjectAccessReview, selfSubjectAccessReview, subjectAccessReview } from "./accessReviews.ts"
import { selfSubjectReview, selfSubjectRulesReview, tokenReview } from "./userReviews.ts"

const handlerOf = <T>(respond: (call: Call, review: T) => object): Handler =>
  function* (call) {
    const { apiVersion, kind, encode } = call.resource
    const review = yield* admitted(call, call.resource, writeOptions(call, "CreateOptions"))
    return { code: 201, json: encode({ kind, apiVersion, ...respond(call, review as T) }) }
  }

/** The resources that respond to a POST and store nothing. */
export const reviews: Readonly<Record<string, Handler>> = {
  "localsubjectaccessreviews.authorization.k8s.io": handlerOf(localSubjectAccessReview),
  "selfsubjectaccessreviews.authorization.k8s.io": handlerOf(selfSubjectAccessReview),
  "selfsubjectrulesreviews.authorization.k8s.io": handlerOf(selfSubjectRulesReview),
  "subjectaccessreviews.authorization.k8s.io": handlerOf(subjectAccessReview),
  "selfsubjectreviews.authentication.k8s.io": handlerOf(selfSubjectReview),
  "tokenreviews.authentication.k8s.io": handlerOf(tokenReview),
}
