import { at, putAt } from "../json.ts"
import { finalize } from "../write/parts.ts"
import { type Controller, deleteObject, edit } from "./Controller.ts"

const finalizers = ["spec", "finalizers"]

/** Empties a deleted namespace, and lets it go once nothing is left in it. */
export const emptyNamespaces: Controller = function* (context, { entry, after }) {
  const isNamespace = entry.resource.storage === "namespaces"
  const name = isNamespace ? entry.object.metadata.name : after ? undefined : entry.object.metadata.namespace
  const namespace = name === undefined ? undefined : context.store.get("namespaces", "", name)
  if (name === undefined || !namespace?.object.metadata.deletionTimestamp) return
  if (isNamespace) {
    for (const each of Array.from(context.store.inNamespace(name)))
      yield* deleteObject(context, each, { propagationPolicy: "Background" })
  }
  const [remaining] = context.store.inNamespace(name)
  if (remaining !== undefined) return
  const others = (at(namespace.object, finalizers) as Array<string> | undefined)?.filter((it) => it !== "kubernetes")
  yield* edit(context, namespace, (object) => putAt(object, finalizers, others), finalize)
}
