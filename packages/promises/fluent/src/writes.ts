import { apply } from "@kubeverb/apply"
import { Check, type Input, type Kind, type KubeObject, Transport, type Verb } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import * as Crud from "@kubeverb/crud"
import { patchStatus } from "@kubeverb/patch-status"
import * as Effect from "effect/Effect"
import type { ApplyCfg, Operation } from "./api.ts"
import type { KubernetesObject, PartialDeep } from "./objects.ts"
import { collectionOf, nameOf, namespaceOf, type Selection } from "./Selection.ts"

/** An object as the caller wrote it. */
export type Resource = PartialDeep<KubernetesObject> & { readonly status?: unknown }

/** The object that an argument means. It is refused if it contradicts the kind or the filters. */
const locate = (
  verb: string,
  kind: Kind,
  selection: Selection,
  target: Resource | string | undefined,
): Verb<Verb.Options & { readonly name: string; readonly uid: string | undefined }> => {
  const object = typeof target === "string" ? { metadata: { name: target } } : target
  const { name = selection.name, namespace, uid } = object?.metadata ?? {}
  if (object?.kind && object.kind !== kind.kind && object.kind !== "PartialObjectMetadata") {
    return refuse(verb, kind, `the object's kind is ${object.kind}`)
  }
  if (selection.name && name !== selection.name) return refuse(verb, kind, `Name already specified: ${selection.name}`)
  if (selection.namespace && namespace && namespace !== selection.namespace) {
    return refuse(verb, kind, `the object's namespace is "${namespace}", not "${selection.namespace}"`)
  }
  return Effect.succeed({ name: name ?? "", namespace: namespace || selection.namespace, uid: uid || undefined })
}

const applyProblem = Check.options<ApplyCfg>({ force: Check.flag })

export const applyObject = (kind: Kind, selection: Selection, resource: Resource, cfg?: ApplyCfg): Verb<KubeObject> => {
  const problem = applyProblem(cfg)
  if (problem !== undefined) return refuse("apply", kind, problem)
  return Effect.flatMap(locate("apply", kind, selection, resource), ({ name, namespace }) => {
    const named = { ...resource, metadata: { ...resource?.metadata, name } }
    return apply(kind, named as Input<KubeObject>, { namespace, force: cfg?.force })
  })
}

type Validation = Verb.FieldValidation | undefined

export const createObject = (
  kind: Kind,
  selection: Selection,
  resource: Resource,
  fieldValidation: Validation,
): Verb<KubeObject> =>
  Effect.flatMap(locate("create", kind, selection, resource), ({ namespace }) =>
    Crud.create(kind, resource as Input<KubeObject>, { namespace, fieldValidation }),
  )

export const patchObject = (
  kind: Kind,
  selection: Selection,
  operations: ReadonlyArray<Operation>,
  fieldValidation: Validation,
): Verb<KubeObject> =>
  operations?.length === 0
    ? refuse("patch", kind, "No operations specified")
    : Crud.patch(kind, selection.name ?? "", Crud.Patch.json(operations), {
        ...namespaceOf(selection),
        fieldValidation,
      })

export const patchStatusOf = (
  kind: Kind,
  selection: Selection,
  resource: Resource,
  fieldValidation: Validation,
): Verb<KubeObject> =>
  Effect.flatMap(locate("patchStatus", kind, selection, resource), (metadata) => {
    const object = { metadata, status: resource?.status }
    return patchStatus(kind, object, { fieldValidation })
  })

/** An object that has a uid is gone once another has taken its name. */
const removeBy =
  (verbName: string, verb: typeof Crud.remove) =>
  (kind: Kind, selection: Selection, target?: Resource | string): Verb<void> =>
    locate(verbName, kind, selection, target).pipe(
      Effect.flatMap(({ name, namespace, uid }) => verb(kind, name, { namespace, uid, ignoreNotFound: true })),
      Effect.catchIf(
        ({ reason }) => reason._tag === "Conflict" && reason.uidMismatch === true,
        () => Effect.void,
      ),
    )

export const deleteOne = removeBy("remove", Crud.remove)
export const evictOne = removeBy("evict", Crud.evict)

export const deleteMatching = (kind: Kind, selection: Selection): Verb<void> =>
  Effect.gen(function* () {
    const { namespace, labels, fields } = collectionOf(selection)
    if (Object.keys({ ...selection.labels, ...selection.fields }).length === 0) {
      return yield* refuse("remove", kind, "give a name, a label or a field: without one, every object would go")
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
