import * as querystring from "node:querystring"
import { isDnsLabel, isDnsSubdomain, isImpersonationHeader } from "@kubeverb/core/internal"
import { internal } from "../Failure.ts"
import type { RequestContext } from "../request/Call.ts"
import { type MockRequest, valuesOf } from "../request/MockRequest.ts"
import { authorize } from "./authorize.ts"
import { noAccess, type ResourceAccess } from "./policyRules.ts"
import { authenticated, serviceAccountUser, type User } from "./User.ts"

const extraPrefix = "impersonate-extra-"
const authentication = "authentication.k8s.io"

const serviceAccountIn = (username: string): { namespace: string; name: string } | undefined => {
  const [, namespace = "", name = ""] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? []
  return isDnsLabel(namespace) && isDnsSubdomain(name) ? { namespace, name } : undefined
}

/** The user that a request acts as: the one in its Impersonate headers, if it has any and its own user may. */
export const impersonate = (context: RequestContext, { headers = {} }: MockRequest): User => {
  const names = Object.keys(headers).filter(isImpersonationHeader)
  if (names.length === 0) return context.user
  const [username] = valuesOf(headers, "impersonate-user")
  const [uid] = valuesOf(headers, "impersonate-uid")
  const groups = valuesOf(headers, "impersonate-group")
  const extra = names
    .filter((name) => name.startsWith(extraPrefix))
    .map((name) => [querystring.unescape(name.slice(extraPrefix.length)), valuesOf(headers, name)] as const)
  if (!username && !uid && groups.length + extra.length === 0) return context.user
  if (!username) throw internal("requested groups, extra fields or a uid without impersonating a user")

  const check = (access: Partial<ResourceAccess> & { resource: string }): void =>
    authorize(context, { ...noAccess, verb: "impersonate", ...access })
  const account = serviceAccountIn(username)
  check(account ? { resource: "serviceaccounts", ...account } : { resource: "users", name: username })
  for (const name of groups) check({ resource: "groups", name })
  for (const [subresource, values] of extra) {
    for (const name of values) check({ group: authentication, resource: "userextras", subresource, name })
  }
  if (uid) check({ group: authentication, resource: "uids", name: uid })

  return authenticated({
    username,
    uid,
    groups: account && groups.length === 0 ? serviceAccountUser(account.namespace, account.name).groups : groups,
    extra: extra.length > 0 ? Object.fromEntries(extra) : undefined,
  })
}
