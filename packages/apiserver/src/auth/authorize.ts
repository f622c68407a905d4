import { Kind, type RequestInfo, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"
import { Failure, forbidden } from "../Failure.ts"
import type { RequestContext, Target } from "../request/Call.ts"
import { type MockRequest, valuesOf } from "../request/MockRequest.ts"
import { type Grant, grantsOf, missingRoles } from "./grants.ts"
import { type Access, allows, type ResourceAccess, resourceOf } from "./policyRules.ts"
import { masters } from "./User.ts"

type Context = Pick<RequestContext, "store" | "user">

/** The status of an access review. */
export interface Decision {
  readonly allowed: boolean
  readonly reason?: string
}

const quote = JSON.stringify

const showGrant = ({ binding: { kind, metadata, roleRef }, subject }: Grant): string => {
  const binding = metadata.namespace ? `${metadata.name}/${metadata.namespace}` : metadata.name
  const isAccount = subject.kind === "ServiceAccount"
  const who = isAccount ? `${subject.name}/${subject.namespace || metadata.namespace}` : subject.name
  return `${kind} ${quote(binding)} of ${roleRef.kind} ${quote(roleRef.name)} to ${subject.kind} ${quote(who)}`
}

/** Whether the user may do something, by RBAC. */
export const decide = ({ store, user }: Context, access: Access): Decision => {
  if (user.groups?.includes(masters)) return { allowed: true }
  const grants = grantsOf(store, user, "path" in access ? "" : access.namespace)
  const grant = grants.find(({ rules }) => rules?.some((rule) => allows(rule, access)))
  if (grant) return { allowed: true, reason: `RBAC: allowed by ${showGrant(grant)}` }
  const missing = missingRoles(grants)
  return missing ? { allowed: false, reason: `RBAC: ${missing}` } : { allowed: false }
}

/** Throws the 403 of an access that the user may not make. */
export const authorize = (context: Context, access: Access): void => {
  const { allowed, reason } = decide(context, access)
  if (allowed) return
  const cannot = `User ${quote(context.user.username)} cannot ${access.verb}`
  const why = reason ? `: ${reason}` : ""
  if ("path" in access) throw new Failure(403, "Forbidden", `forbidden: ${cannot} path ${quote(access.path)}${why}`, {})
  const { group, resource: plural, namespace, name } = access
  const scope = namespace ? `in the namespace ${quote(namespace)}` : "at the cluster scope"
  const what = `resource ${quote(resourceOf(access))} in API group ${quote(group)}`
  throw forbidden({ group, plural }, name, `${cannot} ${what} ${scope}${why}`)
}

/** A verb on a target, as RBAC sees it. A Namespace counts as being in itself. */
export const accessTo = ({ resource, subresource, namespace, name }: Target, verb: string): ResourceAccess => ({
  verb,
  group: resource.group,
  resource: resource.plural,
  subresource,
  namespace: resource.storage === "namespaces" ? name : namespace,
  name,
})

/** A list or a watch that selects one name needs only a rule for that name. */
const selectedName = ({ query }: MockRequest): string => {
  const requirements = Result.getOrElse(Selector.parseFields(valuesOf(query, "fieldSelector")[0] ?? ""), () => [])
  return requirements.find(({ field, operator }) => field === "metadata.name" && operator === "=")?.value ?? ""
}

/** What the user of a request must be allowed to do. A Namespace counts as being in itself. */
export const requestAccess = (request: MockRequest, info: RequestInfo | undefined): Access => {
  if (info === undefined) return { verb: request.method.toLowerCase(), path: request.path }
  const { verb, plural, namespace, name, subresource = "" } = info
  return {
    verb,
    group: Kind.group(info),
    resource: plural,
    subresource,
    namespace: namespace ?? (plural === "namespaces" ? name : undefined) ?? "",
    name: name ?? (verb === "list" || verb === "watch" ? selectedName(request) : ""),
  }
}
