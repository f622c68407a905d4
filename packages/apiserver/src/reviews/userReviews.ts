import type { TokenReview } from "@kubeverb/kinds/authentication/v1"
import type { SelfSubjectRulesReview } from "@kubeverb/kinds/authorization/v1"
import { reviewToken } from "../auth/authenticate.ts"
import { grantsOf, missingRoles } from "../auth/grants.ts"
import { badRequest } from "../Failure.ts"
import type { Call } from "../request/Call.ts"

/** Who the user who asks is. */
export const selfSubjectReview = ({ now, user }: Call): object => ({
  metadata: { creationTimestamp: now },
  status: { userInfo: user },
})

/** Whose a token is. */
export const tokenReview = (call: Call, review: TokenReview): object => {
  const { token, audiences } = review.spec
  if (!token) throw badRequest("token is required for TokenReview in authentication")
  const found = reviewToken(call, token, audiences)
  return { ...review, status: typeof found === "string" ? { error: found } : { authenticated: true, ...found } }
}

/** All that the user who asks may do in a namespace. */
export const selfSubjectRulesReview = ({ store, user }: Call, { spec }: SelfSubjectRulesReview): object => {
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
