// What an apply must not be sent as it is written.
import { type AnyObject, ObjectRef } from "@kubeverb/core"
import { withoutStringData } from "@kubeverb/core/internal"

/** A controller fills in the rules of an aggregated ClusterRole, so even `rules: []` would conflict with it. */
const withoutAggregatedRules = (role: AnyObject): AnyObject => {
  const { rules: _rules, ...rest } = role
  return role["aggregationRule"] ? rest : role
}

/** The order of the fields is kept, since an operator's applied hash depends on it. */
export const normalize = <A extends object>(type: Pick<ObjectRef, "apiVersion" | "kind">, object: A): A =>
  ObjectRef.groupKind(type) === "ClusterRole.rbac.authorization.k8s.io"
    ? (withoutAggregatedRules(object as AnyObject) as A)
    : withoutStringData(type, object, "")
