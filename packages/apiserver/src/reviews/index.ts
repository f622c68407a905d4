import type { TokenReview } from "@kubeverb/kinds/authentication/v1"
import type { SelfSubjectRulesReview } from "@kubeverb/kinds/authorization/v1"
import { reviewToken } from "../auth/authenticate.ts"
import { grantsOf, missingRoles } from "../auth/grants.ts"
import { badRequest } from "../Failure.ts"
import type { Call, Handler } from "../request/Call.ts"
import { writeOptions } from "../request/options.ts"
import { admitted } from "../verbs/admitted.ts"
import { localSubjectAccessReview, selfSubjectAccessReview, subjectAccessReview } from "./accessReviews.ts"

/** Who the user who asks is. */
const selfSubjectReview = ({ now, user }: Call): object => ({
  metadata: { creationTimestamp: now },
  status: { userInfo: user },
})

/** Whose a token is. */
const tokenReview = (call: Call, review: TokenReview): object => {
  const { token, audiences } = review.spec
  if (!token) throw badRequest("token is required for TokenReview in authentication")
  const found = reviewToken(call, token, audiences)
  return { ...review, status: typeof found === "string" ? { error: found } : { authenticated: true, ...found } }
}

/** All that the user who asks may do in a namespace. */
const selfSubjectRulesReview = ({ store, user }: Call, { spec }: SelfSubjectRulesReview): object => {
  if (!spec.namespace) throw badRequest("no namespace on request")
  const grants = grantsOf(store, user, spec.namespace)
  const rules = grants.flatMap((grant) => grant.rules ?? [])
  return {
    status: {
      resourceRules: rules.filter(({ resources }) => resources),
      nonResourceRules: rules.filter(({ nonResourceURLs }) => nonResourceURLs),
      evaluationError: missingRoles(grants),
    },
  }
}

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
