import { conflict, notFound } from "../Failure.ts"
import type { Stage } from "./Write.ts"

/** A PUT needs an object to replace, unless its kind can be created that way. A uid that is sent must be the object's. */
export const checkUid: Stage = ({ target, verb, live, object }) => {
  const { resource, namespace, name } = target
  const { uid } = object.metadata
  if (verb === "replace" && !live && !resource.rules.createsOnUpdate) throw notFound(resource, name)
  if (uid === undefined || uid === live?.metadata.uid) return
  if (verb === "apply" && !live) {
    const why = `uid mismatch: the provided object specified uid ${uid}, and no existing object was found`
    throw conflict(resource, name, why)
  }
  if (verb === "replace") {
    const key = ["/registry", resource.rules.etcdPrefix, resource.plural, namespace, name].filter(Boolean)
    const why = `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${live?.metadata.uid ?? ""}`
    const where = `Code: 4, Key: ${key.join("/")}, ResourceVersion: 0`
    throw conflict(resource, name, `StorageError: invalid object, ${where}, AdditionalErrorMsg: ${why}`)
  }
}
