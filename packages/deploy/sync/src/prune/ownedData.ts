// Data that the set did not apply, but that would be deleted along with one of its members.
import { type Kind, type KubeObject, ObjectRef, type Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import { Namespace, PersistentVolume, PersistentVolumeClaim, StatefulSet } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { groupKind, isGuarded } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"

/** Lists nothing if this user may not, which must not stop every prune. */
const listIfAllowed = (kind: Kind, where: Verb.CollectionOptions): Verb<Array<KubeObject>> =>
  Effect.catchReason(list(metadataOnly(kind), where), "KubeError", "Forbidden", () => Effect.succeed([]))

/** The claim of a Pod's ephemeral volume is meant to go with the Pod. */
const hasLastingOwner = ({ metadata }: KubeObject): boolean =>
  !metadata.deletionTimestamp && (metadata.ownerReferences?.some(({ kind }) => kind !== "Pod") ?? false)

/** The claims, volumes and Namespaces that may not be deleted, and that one of the `doomed` objects could own. */
export const findOwnedData = Effect.fnUntraced(function* (run: Run, doomed: ReadonlyArray<ObjectRef>) {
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
  const found = yield* Effect.forEach(
    collections,
    ([kind, where]) =>
      Effect.map(listIfAllowed(kind, where), (objects) =>
        objects.filter(hasLastingOwner).map(({ metadata }) => ({ ref: ObjectRef.to(kind, metadata), metadata })),
      ),
    { concurrency: run.concurrency },
  )
  return found.flat().filter(({ ref }) => isGuarded(run, ref))
})

/** Whether a StatefulSet would take claims along that may not be deleted. Its claims may be hidden, or not yet owned. */
export const deletesItsClaims = Effect.fnUntraced(function* (run: Run, ref: ObjectRef) {
  if (groupKind(ref) !== "StatefulSet.apps" || run.options.allowDelete?.includes("PersistentVolumeClaim")) return false
  // A prune needs no right to get.
  const [found] = yield* list(StatefulSet, { namespace: ref.namespace, fields: { "metadata.name": ref.name } })
  const spec = found?.spec
  if (spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== "Delete") return false
  const first = spec.ordinals?.start ?? 0
  const names = (spec.volumeClaimTemplates ?? []).flatMap(({ metadata }) =>
    Array.from({ length: spec.replicas ?? 1 }, (_, index) => `${metadata?.name}-${ref.name}-${first + index}`),
  )
  return names.some((name) => isGuarded(run, ObjectRef.to(PersistentVolumeClaim, { namespace: ref.namespace, name })))
})
