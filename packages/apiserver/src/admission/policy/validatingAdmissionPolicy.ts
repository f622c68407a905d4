import type {
  ParamRef,
  ValidatingAdmissionPolicy as Policy,
  ValidatingAdmissionPolicyBinding as Binding,
} from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { selects } from "../../builtin/selectors.ts"
import { valueOf } from "../../cel/fromSchema.ts"
import { Failure } from "../../Failure.ts"
import type { Target } from "../../request/Call.ts"
import type { Resource } from "../../resources/Resource.ts"
import { findKind } from "../../resources/served.ts"
import type { Task } from "../../Task.ts"
import { inVersion, matchedResource, matchesResources } from "../matchesResources.ts"
import { type Attributes, denied, type Plugin } from "../Plugin.ts"
import { requestVariables } from "../requestVariables.ts"
import { evaluatePolicy, type Violation } from "./evaluatePolicy.ts"

const policies = "validatingadmissionpolicies.admissionregistration.k8s.io"
const bindings = "validatingadmissionpolicybindings.admissionregistration.k8s.io"

/** The objects that a binding gives its policy as `params`, or what is wrong with the binding. */
const paramsOf = (
  { store, namespace }: Target,
  resource: Resource | undefined,
  ref: ParamRef | undefined,
): Result.Result<Array<unknown>, string> => {
  if (!resource || !ref) return Result.succeed([null])
  const where = resource.namespaced ? ref.namespace || namespace : ""
  if (resource.namespaced && !where)
    return Result.fail("cannot use namespaced paramRef in policy binding that matches cluster-scoped resources")
  if (!resource.namespaced && ref.namespace)
    return Result.fail("paramRef.namespace must not be provided for a cluster-scoped `paramKind`")
  const found = store
    .objects(resource.storage, where)
    .filter(({ metadata }) => (ref.name ? metadata.name === ref.name : selects(ref.selector, metadata.labels)))
  return found.length === 0 && ref.parameterNotFoundAction === "Deny"
    ? Result.fail("no params found for policy binding with `Deny` parameterNotFoundAction")
    : Result.succeed(found)
}

const codes: Readonly<Record<string, number>> = { Unauthorized: 401, Forbidden: 403, RequestEntityTooLarge: 413 }

const refusal = (attributes: Attributes, who: string, { message, reason = "Invalid" }: Violation): Failure => {
  const why = `${who} denied request: ${message}`
  const { status } = denied(attributes, why, { causes: [{ message: why }] })
  return new Failure(codes[reason] ?? 422, reason, status.message, status.details)
}

function* enforce(attributes: Attributes, all: ReadonlyArray<Binding>): Task<void> {
  const { target, warnings } = attributes
  let first: Failure | undefined
  for (const binding of all) {
    const { policyName = "", matchResources = {}, paramRef, validationActions = [] } = binding.spec ?? {}
    const spec = (target.store.get(policies, "", policyName)?.object as Policy | undefined)?.spec
    const { matchConstraints = {}, paramKind, failurePolicy } = spec ?? {}
    if (!spec || !matchesResources(matchConstraints, attributes)) continue
    const misconfigured = (who: string, message: string): void => {
      if (failurePolicy !== "Ignore") first ??= refusal(attributes, who, { message })
    }
    const policy = `ValidatingAdmissionPolicy '${policyName}'`
    const paramResource = paramKind && findKind(target.store, paramKind.apiVersion ?? "", paramKind.kind ?? "")
    // This refuses all that the policy matches, even what its binding leaves out.
    if (paramKind && !paramResource) {
      const why = `failed to find resource referenced by paramKind: '${paramKind.apiVersion}, Kind=${paramKind.kind}'`
      misconfigured(policy, `failed to configure policy: ${why}`)
      continue
    }
    if (!matchesResources(matchResources, attributes)) continue
    const who = `${policy} with binding '${binding.metadata.name}'`
    const params = paramsOf(target, paramResource, paramRef)
    if (Result.isFailure(params)) {
      misconfigured(who, `failed to configure binding: ${params.failure}`)
      continue
    }
    const matched = matchedResource(matchConstraints.resourceRules, matchConstraints.matchPolicy, attributes)
    const variables = requestVariables(yield* inVersion(attributes, matched ?? target.resource), attributes)
    for (const violation of params.success.flatMap((it) =>
      evaluatePolicy(spec, new Map(variables).set("params", valueOf(it))),
    )) {
      if (violation.isAlwaysDenied || validationActions.includes("Deny")) first ??= refusal(attributes, who, violation)
      else if (validationActions.includes("Warn")) warnings.push(`Validation failed for ${who}: ${violation.message}`)
    }
  }
  if (first) throw first
}

/** No policy can lock anyone out of changing policies, or out of asking who they are and what they may do. */
const isExempt = ({ group, storage }: Resource): boolean =>
  storage === policies || storage === bindings || group === "authentication.k8s.io" || group === "authorization.k8s.io"

/** Runs each ValidatingAdmissionPolicy that is bound to a request. The first denial is the response. */
export const validatingAdmissionPolicy: Plugin = (attributes) => {
  const { store, resource } = attributes.target
  const all = store.objects<Binding>(bindings)
  return all.length === 0 || isExempt(resource) ? undefined : enforce(attributes, all)
}
