import { definitions } from "../resources/served.ts"
import { type Controller, deleteObject, removeFinalizer } from "./Controller.ts"

const cleanup = "customresourcecleanup.apiextensions.k8s.io"

/** Deletes the objects of a deleted CRD, and then lets it go. Watches end when their CRD changes or goes. */
export const cleanUpDefinitions: Controller = function* (context, { entry, before, after }) {
  const { store } = context
  const isCrd = entry.resource.storage === definitions
  if (!isCrd && (!entry.resource.isCustom || after)) return
  const storage = isCrd ? entry.object.metadata.name : entry.resource.storage
  if (isCrd && before?.object.metadata.generation !== after?.object.metadata.generation) {
    for (const listener of store.collection(storage).listeners) listener.close()
  }
  const crd = store.get(definitions, "", storage)
  if (!crd?.object.metadata.deletionTimestamp || !crd.object.metadata.finalizers?.includes(cleanup)) return
  if (store.collection(storage).isEmpty) yield* removeFinalizer(context, crd, cleanup)
  else if (isCrd) for (const object of store.list(storage, "")) yield* deleteObject(context, object, {})
}
