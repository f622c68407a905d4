import type { SelfSubjectRulesReview } from "@kubeverb/kinds/authorization/v1"
import { grantsOf, missingRoles } from "../auth/grants.ts"
import { badRequest } from "../Failure.ts"
import type { Call } from "../request/Call.ts"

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
