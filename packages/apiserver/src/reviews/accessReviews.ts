import type { SubjectAccessReview } from "@kubeverb/kinds/authorization/v1"
import { decide } from "../auth/authorize.ts"
import { type Access, noAccess } from "../auth/policyRules.ts"
import type { User } from "../auth/User.ts"
import { type Errors, invalid as invalidValue } from "../builtin/FieldError.ts"
import { invalid } from "../Failure.ts"
import { isEmpty } from "../json.ts"
import type { Call } from "../request/Call.ts"

type Review = SubjectAccessReview

function* checkQuestion({ metadata, spec: { resourceAttributes, nonResourceAttributes } }: Review): Errors {
  if (resourceAttributes && nonResourceAttributes) {
    const detail = "cannot be specified in combination with resourceAttributes"
    yield invalidValue("spec.nonResourceAttributes", nonResourceAttributes, detail)
  } else if (!resourceAttributes && !nonResourceAttributes) {
    const detail = "exactly one of nonResourceAttributes or resourceAttributes must be specified"
    yield invalidValue("spec.resourceAttributes", null, detail)
  }
  const { namespace, managedFields: _, ...rest } = metadata
  if (!isEmpty(rest))
    yield invalidValue("metadata", rest, namespace ? "must be empty except for namespace" : "must be empty")
}

function* checkSubject({ spec }: Review): Errors {
  if (spec.user || !isEmpty(spec.groups)) return
  yield invalidValue("spec.user", "", "at least one of user or group must be specified")
}

function* checkLocal({ metadata, spec: { resourceAttributes, nonResourceAttributes } }: Review): Errors {
  const { namespace = "" } = resourceAttributes ?? metadata
  if (namespace !== metadata.namespace) {
    yield invalidValue("spec.resourceAttributes.namespace", namespace, "must match metadata.namespace")
  }
  if (nonResourceAttributes) {
    yield invalidValue("spec.nonResourceAttributes", nonResourceAttributes, "disallowed on this kind of request")
  }
}

const accessIn = ({ spec }: Review): Access =>
  spec.resourceAttributes
    ? ({ ...noAccess, ...spec.resourceAttributes } as Access)
    : ({ verb: "", path: "", ...spec.nonResourceAttributes } as Access)

const subjectOf = ({ spec }: Review): User => ({ username: spec.user ?? "", groups: spec.groups })

const decideReview = (
  { store, resource }: Call,
  review: Review,
  user: User,
  ...more: ReadonlyArray<Errors>
): Review => {
  const errors = [checkQuestion(review), ...more].flatMap((each) => [...each])
  if (errors.length > 0) throw invalid({ group: resource.group, kind: "" }, "", errors)
  return { ...review, status: decide({ store, user }, accessIn(review)) }
}

/** Whether the user who asks may do something. */
export const selfSubjectAccessReview = (call: Call, review: Review): Review => decideReview(call, review, call.user)

/** Whether some user may do something. */
export const subjectAccessReview = (call: Call, review: Review): Review =>
  decideReview(call, review, subjectOf(review), checkSubject(review))

/** Whether some user may do something in the namespace of the request. */
export const localSubjectAccessReview = (call: Call, review: Review): Review =>
  decideReview(call, review, subjectOf(review), checkSubject(review), checkLocal(review))
