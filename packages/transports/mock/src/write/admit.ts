import { forbidden, notFound } from "../Failure.ts"
import { clusterOf } from "../request/Call.ts"
import { crdNamed } from "../resources/served.ts"
import { heed, type Stage, type Write } from "./Write.ts"

const checkHome = ({ place: { store, resource, namespace }, object: { metadata }, old }: Write): void => {
  const home = store.get("namespaces", "", namespace)
  if (resource.namespaced && home === undefined) throw notFound({ group: "", plural: "namespaces" }, namespace)
  if (old !== undefined) return
  const name = metadata.name ?? metadata.generateName ?? ""
  if (resource.isCustom && crdNamed(store, resource.storage)?.metadata.deletionTimestamp) {
    throw forbidden(resource, name, "create not allowed while custom resource definition is terminating")
  }
  if (home?.object.metadata.deletionTimestamp) {
    const message = `namespace ${namespace} is being terminated`
    const causes = [{ reason: "NamespaceTerminating", message, field: "metadata.namespace" }]
    const why = `unable to create new content in namespace ${namespace} because it is being terminated`
    throw forbidden(resource, name, why, { causes })
  }
}

/** An object needs its namespace, and if it is new, neither that nor its CRD may be going. Then its kind has a say. */
export const admit: Stage = (write) => {
  const { place, object, old } = write
  checkHome(write)
  if (!place.subresource) heed(write, place.resource.rules.admit?.(object, old, clusterOf(place, write.dryRun)))
}
