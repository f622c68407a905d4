import { forbidden, notFound } from "../Failure.ts"
import { clusterOf } from "../request/Call.ts"
import { crdNamed } from "../resources/served.ts"
import { heed, type Stage, type Write } from "./Write.ts"

const checkHome = ({ place: { store, resource, namespace }, object: { metadata } }: Write): void => {
  const name = metadata.name ?? metadata.generateName ?? ""
  if (resource.isCustom && crdNamed(store, resource.storage)?.metadata.deletionTimestamp) {
    throw forbidden(resource, "", "create not allowed while custom resource definition is terminating")
  }
  if (!resource.namespaced) return
  const home = store.get("namespaces", "", namespace)
  if (home === undefined) throw notFound({ group: "", plural: "namespaces" }, namespace)
  if (home.object.metadata.deletionTimestamp) {
    const message = `namespace ${namespace} is being terminated`
    const causes = [{ reason: "NamespaceTerminating", message, field: "metadata.namespace" }]
    const why = `unable to create new content in namespace ${namespace} because it is being terminated`
    throw forbidden(resource, name, why, { causes })
  }
}

/** A new object needs a namespace and a CRD that are not on their way out. Then the kind's own admission runs. */
export const admit: Stage = (write) => {
  const { place, object, old } = write
  if (old === undefined) checkHome(write)
  if (!place.subresource) heed(write, place.resource.rules.admit?.(object, old, clusterOf(place)))
}
