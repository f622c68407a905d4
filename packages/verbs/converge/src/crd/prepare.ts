// Changes to a CRD that lose nothing, but that the server refuses as one apply.
import { ManagedFields, type ManagedFieldsEntry, retryOnConflict, type Verb } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { get, Patch, patch } from "@kubeverb/crud"
import { CustomResourceDefinition as Definition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { hasObjects, removedVersions, storageVersion, usesWebhook } from "./versions.ts"

const caBundle = ["spec", "conversion", "webhook", "clientConfig", "caBundle"]

const caBundlePath: FieldSet.Path = caBundle.map((field) => (element) => element === `f:${field}`)

const injectsCaBundle = (entry: ManagedFieldsEntry): boolean =>
  ManagedFields.owns(entry, ...caBundle) && !ManagedFields.owns(entry, "spec", "conversion", "strategy")

/**
 * Leaves an injected `caBundle` with no field manager. An apply that drops the conversion webhook then removes that too,
 * where it would otherwise stay and make the CRD invalid.
 */
export const disownCaBundle = ({ metadata }: Definition): Verb<void> => {
  const { name, resourceVersion, managedFields: entries = [] } = metadata
  if (!entries.some(injectsCaBundle)) return Effect.void
  const managedFields = entries.flatMap((entry) => {
    if (!injectsCaBundle(entry)) return [entry]
    const { rest } = FieldSet.partition(ManagedFields.fieldsOf(entry), [caBundlePath])
    return FieldSet.isEmpty(rest) ? [] : [{ ...entry, fieldsV1: rest }]
  })
  return Effect.asVoid(patch(Definition, name, Patch.merge({ metadata: { managedFields } }), { resourceVersion }))
}

const dropsWebhook = (live: Definition, wanted: Definition): boolean =>
  !usesWebhook(wanted) && (live.metadata.managedFields?.some(injectsCaBundle) ?? false)

const removesStored = (live: Definition, wanted: Definition): boolean =>
  Array.isArray(wanted.spec?.versions) &&
  removedVersions(live, wanted).some((version) => live.status?.storedVersions?.includes(version))

/** Whether a dry run of this change would fail only for lack of `prepareCrd`. */
export const needsPreparing = (live: Definition, wanted: Definition): boolean =>
  dropsWebhook(live, wanted) || removesStored(live, wanted)

/** Clears the way for an apply of `wanted`. `apply` is how the caller applies a definition. */
export const prepareCrd: (
  live: Definition,
  wanted: Definition,
  apply: (definition: Definition) => Verb<unknown>,
) => Verb<void> = Effect.fnUntraced(function* (live, wanted, apply) {
  const { name } = live.metadata
  if (dropsWebhook(live, wanted)) yield* retryOnConflict(Effect.flatMap(get(Definition, name), disownCaBundle))
  if (!removesStored(live, wanted) || (yield* hasObjects(live))) return
  // A version can leave `storedVersions` only once another is the storage version, and the CRD only after that.
  const removed = removedVersions(live, wanted)
  const leaving = live.spec.versions.filter((version) => removed.includes(version.name))
  const versions = [...wanted.spec.versions, ...leaving.map((version) => ({ ...version, storage: false }))]
  yield* apply({ ...wanted, spec: { ...wanted.spec, versions } })
  if (yield* hasObjects(live)) return
  const status = { storedVersions: [storageVersion(wanted)] }
  yield* patch(Definition, name, Patch.merge({ status } as object), { subresource: "status" })
})
