import { notFound } from "../Failure.ts"
import { denied, type Plugin } from "./Plugin.ts"

const immortal = new Set(["default", "kube-public", "kube-system"])

/** An object needs its namespace, which for a new object may not be terminating. System namespaces are never deleted. */
export const namespaceLifecycle: Plugin = (attributes) => {
  const { store, resource, namespace, name } = attributes.target
  if (attributes.operation === "DELETE") {
    if (resource.storage !== "namespaces" || !immortal.has(name)) return
    throw denied(attributes, "this namespace may not be deleted")
  }
  // The response to an access review must not give away whether a namespace exists.
  if (!resource.namespaced || resource.kind === "LocalSubjectAccessReview") return
  const stored = store.get("namespaces", "", namespace)
  if (stored === undefined) throw notFound({ group: "", plural: "namespaces" }, namespace)
  if (attributes.operation !== "CREATE" || !stored.object.metadata.deletionTimestamp) return
  const message = `namespace ${namespace} is being terminated`
  const causes = [{ reason: "NamespaceTerminating", message, field: "metadata.namespace" }]
  const why = `unable to create new content in namespace ${namespace} because it is being terminated`
  throw denied(attributes, why, { causes })
}
