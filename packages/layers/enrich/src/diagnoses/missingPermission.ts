import type { Diagnosis, KubeError } from "@kubeverb/core"
import { serverMessage } from "../internal/messages.ts"

/** The server knows who is asking, and no rule allows it. */
export interface MissingPermission extends Diagnosis {
  readonly _tag: "MissingPermission"
  readonly user: string
  /** Where a Role would do. Without it, the rule needs a ClusterRole. */
  readonly namespace: string | undefined
  /** The RBAC rule to add, ready for a role's `rules`. */
  readonly rule: {
    readonly verbs: ReadonlyArray<string>
    readonly apiGroups?: ReadonlyArray<string>
    readonly resources?: ReadonlyArray<string>
    readonly nonResourceURLs?: ReadonlyArray<string>
  }
}

/**
 * The authorizer's sentence, which a 403 from a quota or an admission rule does not have. It names the verb that was
 * refused, which the request cannot: an apply of a new object needs both `patch` and `create`.
 */
const refusal =
  /forbidden: User "((?:[^"\\]|\\.)*)" cannot (\S+) (?:path "([^"]*)"|resource "([^"]*)" in API group "([^"]*)"(?: in the namespace "([^"]*)")?)/

export const missingPermission = (error: KubeError): MissingPermission | undefined => {
  const match = error.reason._tag === "Forbidden" ? refusal.exec(serverMessage(error)) : null
  if (match === null) return undefined
  const [, quoted = "", verb = "", path, resource = "", group = "", namespace] = match
  const user = quoted.replace(/\\(["\\])/g, "$1")
  const verbs = [verb]
  const rule =
    path === undefined ? { apiGroups: [group], resources: [resource], verbs } : { nonResourceURLs: [path], verbs }
  const role = namespace === undefined ? "a ClusterRole" : `a Role in the namespace "${namespace}"`
  const isAnonymous = user === "system:anonymous"
  return {
    _tag: "MissingPermission",
    summary: isAnonymous ? "The request carried no credential." : `No role of "${user}" allows this.`,
    remedy: isAnonymous
      ? "Give the kubeconfig's user a token, a client certificate or an exec plugin."
      : `Bind the user to ${role} with the rule ${JSON.stringify(rule)}.`,
    user,
    namespace,
    rule,
  }
}
