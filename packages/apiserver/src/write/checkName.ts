import { badRequest } from "../Failure.ts"
import type { Stage } from "./Write.ts"

/** The object must be the one that the path names. A new one cannot choose what the server sets. */
export const checkName: Stage = ({ target, verb, object: { metadata } }) => {
  if (!target.resource.namespaced) delete metadata.namespace
  else if ((metadata.namespace ??= target.namespace) !== target.namespace) {
    throw badRequest("the namespace of the provided object does not match the namespace sent on the request")
  }
  if (target.name !== "" && metadata.name !== target.name) {
    throw badRequest(
      metadata.name
        ? `the name of the object (${metadata.name}) does not match the name on the URL (${target.name})`
        : `the name of the object (${target.name} based on URL) was undeterminable: name must be provided`,
    )
  }
  if (verb === "create") {
    delete metadata.uid
    delete metadata.creationTimestamp
  }
  if (verb === "create" || verb === "seed") {
    delete metadata.deletionTimestamp
    delete metadata.deletionGracePeriodSeconds
  }
  delete metadata.selfLink
}
