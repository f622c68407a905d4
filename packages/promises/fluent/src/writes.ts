import { apply } from "@kubeverb/apply"
import { type Input, type Kind, type KubeObject, Transport, type Verb } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import * as Crud from "@kubeverb/crud"
import { patchStatus } from "@kubeverb/patch-status"
import * as Effect from "effect/Effect"
import type { ApplyCfg, Operation } from "./api.ts"
import type { KubernetesObject, PartialDeep } from "./objects.ts"
import { collectionOf, nameOf, namespaceOf, type Selection } from "./Selection.ts"

/** An object as the caller wrote it. */
export type Resource = PartialDeep<KubernetesObject> & { readonly status?: unknown }

/** Their types in kubernetes-fluent-client misname fields. Were `_from` dropped, a NetworkPolicy would allow all. */
const misnamed = new Set(["NetworkPolicy", "LimitRange", "CustomResourceDefinition"])

/** Outside an apply, programs for that library count on the server to drop a field that it does not know. */
const validationOf = ({ kind }: Kind): Crud.CreateOptions => ({
  fieldValidation: misnamed.has(kind) ? "Strict" : "Warn",
})

/** The object that an argument means. As in that library, the filters come before an object's own metadata. */
const locate = (selection: Selection, target: Resource | string | undefined): Verb.Options & { name: string } =>
  typeof target === "string"
    ? { name: target, ...namespaceOf(selection) }
    : {
        name: selection.name || (target?.metadata?.name ?? ""),
        namespace: selection.namespace || target?.metadata?.namespace || undefined,
      }

export const applyObject = (kind: Kind, selection: Selection, resource: Resource, cfg?: ApplyCfg): Verb<KubeObject> => {
  const name = resource?.metadata?.name || selection.name
  if (selection.name && name !== selection.name) {
    return refuse("apply", kind, `Name already specified: ${selection.name}`)
  }
  const named = { ...resource, metadata: { ...resource?.metadata, name } }
  return apply(kind, named as Input<KubeObject>, { ...namespaceOf(selection), force: cfg?.force })
}

export const createObject = (kind: Kind, selection: Selection, resource: Resource): Verb<KubeObject> =>
  Crud.create(kind, resource as Input<KubeObject>, { ...namespaceOf(selection), ...validationOf(kind) })

export const patchObject = (kind: Kind, selection: Selection, operations: ReadonlyArray<Operation>): Verb<KubeObject> =>
  operations?.length === 0
    ? refuse("patch", kind, "No operations specified")
    : Crud.patch(kind, selection.name ?? "", Crud.Patch.json(operations), {
        ...namespaceOf(selection),
        ...validationOf(kind),
      })

export const patchStatusOf = (kind: Kind, selection: Selection, resource: Resource): Verb<KubeObject> => {
  const object = { metadata: locate(selection, resource), status: resource?.status }
  return patchStatus(kind, object, { ...validationOf(kind), uid: resource?.metadata?.uid || undefined })
}

const removeBy =
  (verb: typeof Crud.remove) =>
  (kind: Kind, selection: Selection, target?: Resource | string): Verb<void> => {
    const { name, namespace } = locate(selection, target)
    return verb(kind, name, { namespace, ignoreNotFound: true })
  }

export const deleteOne = removeBy(Crud.remove)
export const evictOne = removeBy(Crud.evict)

export const deleteMatching = (kind: Kind, selection: Selection): Verb<void> =>
  Effect.gen(function* () {
    const { namespace, labels, fields } = collectionOf(selection)
    if (Object.keys({ ...selection.labels, ...selection.fields }).length === 0) {
      return yield* refuse("remove", kind, "give a name, a label or a field: without one, every object would go")
    }
    const [unset] = Object.entries(selection.labels ?? {}).find(([, value]) => value === undefined) ?? []
    if (unset !== undefined) {
      return yield* refuse(
        "remove",
        kind,
        `the value of the label ${JSON.stringify(unset)} is undefined, so every object with that label would go`,
      )
    }
    // To Get, no namespace means all of them, so deleting from the default one alone would be a surprise.
    const { scope } = yield* Transport.use((transport) => transport.resolve(kind))
    if (scope === "Namespaced" && namespace === undefined) {
      return yield* refuse("remove", kind, "objects are deleted from one namespace at a time: add InNamespace")
    }
    yield* Crud.removeAll(kind, { namespace, labels, fields })
  })

export const scaleTo = (kind: Kind, selection: Selection, replicas: number, given: string | undefined): Verb<void> =>
  nameOf("scale", kind, selection, given).pipe(
    Effect.flatMap((name) => Crud.scale(kind, name, replicas, namespaceOf(selection))),
    Effect.asVoid,
  )

export const finalize = (
  kind: Kind,
  selection: Selection,
  operation: string,
  finalizer: string,
  given: string | undefined,
): Verb<void> => {
  if (operation !== "add" && operation !== "remove") {
    return refuse("finalize", kind, `Unsupported operation: ${operation}`)
  }
  const change = operation === "add" ? Crud.addFinalizer : Crud.removeFinalizer
  return Effect.flatMap(nameOf("finalize", kind, selection, given), (name) =>
    change(kind, name, finalizer, namespaceOf(selection)),
  )
}
