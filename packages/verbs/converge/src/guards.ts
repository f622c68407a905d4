// What is deleted only if the caller allows it by name, because data would go with it.
import { Check, type Kind, type KubeObject, type ObjectMeta, ObjectRef, type Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import { Namespace, PersistentVolume, PersistentVolumeClaim, StatefulSet } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"

/** `KIND`, `KIND/NAME` or `KIND/NAMESPACE/NAME` for each that may be deleted. */
export type AllowDelete = ReadonlyArray<string> | undefined

/** The kinds whose deletion takes data with it. */
export const guardedKinds: ReadonlySet<string> = new Set([
  "Namespace",
  "CustomResourceDefinition.apiextensions.k8s.io",
  "PersistentVolume",
  "PersistentVolumeClaim",
])

const guardedNames = [...guardedKinds].map((kind) => kind.split(".")[0])

export const allowDeleteRule: Check.Rule = Check.rule(
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => typeof entry === "string" && guardedNames.includes(entry.split("/")[0])),
  `a list of KIND, KIND/NAME or KIND/NAMESPACE/NAME, where KIND is one of ${guardedNames.join(", ")}`,
)

/** Whether an object holds data, and its deletion has not been allowed. */
export const isGuarded = (allowDelete: AllowDelete, ref: ObjectRef): boolean => {
  const { kind, namespace, name } = ref
  const spellings = [kind, `${kind}/${name}`, ...(namespace === undefined ? [] : [`${kind}/${namespace}/${name}`])]
  return guardedKinds.has(ObjectRef.groupKind(ref)) && !allowDelete?.some((allowed) => spellings.includes(allowed))
}

/** Lists nothing if this user may not, which must not stop every prune. */
const listIfAllowed = (kind: Kind, where: Verb.CollectionOptions): Verb<Array<KubeObject>> =>
  Effect.catchReason(list(metadataOnly(kind), where), "KubeError", "Forbidden", () => Effect.succeed([]))

/** The claim of a Pod's ephemeral volume is meant to go with the Pod. */
const hasLastingOwner = ({ metadata }: KubeObject): boolean =>
  !metadata.deletionTimestamp && (metadata.ownerReferences?.some(({ kind }) => kind !== "Pod") ?? false)

/** The claims, volumes and Namespaces that may not be deleted, and that one of the `doomed` objects could own. */
export const findOwnedData = (
  allowDelete: AllowDelete,
  doomed: ReadonlyArray<ObjectRef>,
): Verb<Array<{ readonly ref: ObjectRef; readonly metadata: ObjectMeta }>> => {
  const namespaces = new Set(doomed.map(({ namespace }) => namespace))
  const collections = [...namespaces].flatMap((namespace): Array<[Kind, Verb.CollectionOptions]> =>
    namespace === undefined
      ? [
          [PersistentVolumeClaim, { allNamespaces: true }],
          [PersistentVolume, {}],
          [Namespace, {}],
        ]
      : [[PersistentVolumeClaim, { namespace }]],
  )
  const owned = ([kind, where]: (typeof collections)[number]) =>
    Effect.map(listIfAllowed(kind, where), (objects) =>
      objects.filter(hasLastingOwner).map(({ metadata }) => ({ ref: ObjectRef.to(kind, metadata), metadata })),
    )
  return Effect.map(Effect.forEach(collections, owned, { concurrency: 8 }), (found) =>
    found.flat().filter(({ ref }) => isGuarded(allowDelete, ref)),
  )
}

/** Whether a StatefulSet would take claims along that may not be deleted. Its claims may be hidden, or not yet owned. */
const deletesItsClaims = Effect.fnUntraced(function* (allowDelete: AllowDelete, ref: ObjectRef) {
  if (ObjectRef.groupKind(ref) !== "StatefulSet.apps" || allowDelete?.includes("PersistentVolumeClaim")) return false
  // A prune needs no right to get.
  const [found] = yield* list(StatefulSet, { namespace: ref.namespace, fields: { "metadata.name": ref.name } })
  const spec = found?.spec
  if (spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== "Delete") return false
  const first = spec.ordinals?.start ?? 0
  const names = (spec.volumeClaimTemplates ?? []).flatMap(({ metadata }) =>
    Array.from({ length: spec.replicas ?? 1 }, (_, index) => `${metadata?.name}-${ref.name}-${first + index}`),
  )
  return names.some((name) =>
    isGuarded(allowDelete, ObjectRef.to(PersistentVolumeClaim, { namespace: ref.namespace, name })),
  )
})

const allowing = ({ kind, name }: ObjectRef): string => `allowDelete: ["${kind}/${name}"]`

/**
 * Says what data deleting an object would lose, if any. `dependent` is an object that it owns and that must stay. With
 * `Orphan`, nothing goes along with it.
 */
export const dataAtRisk = (
  allowDelete: AllowDelete,
  ref: ObjectRef,
  dependent: ObjectRef | undefined,
  propagation: "Background" | "Orphan" = "Background",
): Verb<string | undefined> => {
  if (dependent && propagation !== "Orphan") {
    const remedy = isGuarded(allowDelete, dependent) ? `, and that needs ${allowing(dependent)}` : ""
    return Effect.succeed(`deleting it would delete ${ObjectRef.describe(dependent)}, which it owns${remedy}`)
  }
  if (isGuarded(allowDelete, ref)) {
    return Effect.succeed(`it needs ${allowing(ref)}, as a ${ref.kind} is deleted only if that is allowed by name`)
  }
  if (propagation === "Orphan") return Effect.undefined
  const reason = 'its claims would be deleted with it, which needs allowDelete: ["PersistentVolumeClaim"]'
  return Effect.map(deletesItsClaims(allowDelete, ref), (deletes) => (deletes ? reason : undefined))
}
