// Makes one child match its manifest. Each write is conditional on the state that it was decided from.
import {
  type AllowDelete,
  type Applier,
  checkAsNew,
  entriesToTakeOver,
  isOwnEntry,
  leavingFields,
  managedFieldsAfter,
  type Policy,
  recreateAnnotation,
  removeAndWait,
  type Repair,
  repairFor,
  revertsFor,
} from "@kubeverb/converge/internal"
import { type Kind, KubeError, type KubeObject, KubeRequest, ManagedFields, type ObjectRef, Verb } from "@kubeverb/core"
import { amend, cacheable, FieldSet, type HintedRequest } from "@kubeverb/core/internal"
import { get, metadataOnly, Patch, patch } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { uncached } from "../cache/cache.ts"
import { reasonNotToDelete } from "./deletion.ts"
import { isSecret, storedHash } from "./manifest.ts"

/** A child as it should be. */
export interface Wanted {
  readonly kind: Kind
  readonly ref: ObjectRef
  /** With its owner and its hash. */
  readonly body: KubeObject
  readonly applier: Applier
  readonly recreate: Policy["recreate"]
  readonly allowDelete: AllowDelete
}

/** No object has this version. The server ignores it when it creates one, so the apply creates or conflicts. */
const noVersion = "1"

/** Force-applies a body, if the object is still at the version of `live`, or with none still missing. */
export const applyIfStill = (
  { kind, ref, applier }: Wanted,
  body: KubeObject,
  live: KubeObject | undefined,
): Verb<KubeObject> => {
  const { resourceVersion = live?.metadata.resourceVersion ?? noVersion } = body.metadata
  return Verb.request("apply", cacheable(kind), ref).pipe(
    Effect.map(KubeRequest.applyPatch(body)),
    Effect.map(KubeRequest.setQuery({ force: true })),
    Effect.flatMap(Verb.writeOptions({ fieldManager: applier.manager })),
    Effect.map((request): HintedRequest => ({ ...request, retriesConflicts: true })),
    Effect.flatMap(Verb.sendIf({ resourceVersion })),
    Effect.flatMap(Verb.decode(kind)),
  )
}

const takeOver = ({ kind, ref, applier }: Wanted, live: KubeObject, repair?: Repair): Verb<KubeObject> => {
  const change = Patch.json([
    { op: "replace", path: "/metadata/managedFields", value: managedFieldsAfter(applier, live, repair) },
  ])
  const options = {
    namespace: ref.namespace,
    resourceVersion: live.metadata.resourceVersion,
    fieldManager: applier.manager,
  }
  return patch({ ...kind, check: undefined }, ref.name, change, options)
}

const advise = (error: KubeError, advice: string): KubeError =>
  amend(error, { message: `${error.message.replace(/\.$/, "")}. ${advice}` })

/** Deletes the child, and then fails with `Conflict`, so that `own` starts again and finds it missing. */
const removeToRecreate = Effect.fnUntraced(function* (wanted: Wanted, live: KubeObject, error: KubeError) {
  const { kind, ref, body, applier, recreate: propagation, allowDelete } = wanted
  if (propagation === undefined) {
    const values = `"true", or "orphan" to keep what it owns`
    return yield* advise(error, `To have own recreate it, give it the annotation ${recreateAnnotation}: ${values}.`)
  }
  const { uid, deletionTimestamp } = live.metadata
  const reason = deletionTimestamp ? undefined : yield* reasonNotToDelete(allowDelete, ref, live.metadata, propagation)
  if (reason !== undefined) return yield* advise(error, `This change needs it to be recreated, but ${reason}.`)
  yield* checkAsNew(kind, body, applier.manager)
  yield* uncached(removeAndWait(kind, ref, { verb: "own", uid, propagation, timeout: "1 minute" }))
  return yield* KubeError.make(error.request, { _tag: "Conflict" }, "it was deleted, to be recreated")
})

/**
 * A webhook may have changed an immutable field as the child was created. While the input stays the same, the fields
 * that are still the applier's keep their stored values, and only what somebody has edited is put back.
 */
const asStored = ({ kind, body, applier }: Wanted, live: KubeObject): KubeObject | undefined => {
  const entry = live.metadata.managedFields?.find((each) => isOwnEntry(applier.manager, each))
  if (entry === undefined || isSecret(kind) || storedHash(live) !== storedHash(body)) return undefined
  return FieldSet.overlay(
    leavingFields(applier, body, live),
    live,
    ManagedFields.fieldsOf(entry),
    "present",
  ) as KubeObject
}

/** The next repair, of those that have not been tried. Edits are reverted only for a manifest that is valid by itself. */
const nextRepair = Effect.fnUntraced(function* (wanted: Wanted, live: KubeObject, error: KubeError) {
  const { kind, body, applier } = wanted
  const revert = revertsFor(error).find((each) => entriesToTakeOver(applier, live, each).length > 0)
  const repair = repairFor(applier.manager, body, live, error) ?? revert
  return repair && (error.code === 500 || (yield* Effect.isSuccess(checkAsNew(kind, body, applier.manager))))
    ? repair
    : undefined
})

/** No repair is left. If the manifest is valid by itself, either another program's fields or the child's past are in the way. */
const giveUp = Effect.fnUntraced(function* (wanted: Wanted, live: KubeObject, error: KubeError) {
  const { kind, body, applier } = wanted
  if (error.reason._tag !== "Invalid" || !(yield* Effect.isSuccess(checkAsNew(kind, body, applier.manager))))
    return yield* error
  const others = (live.metadata.managedFields ?? [])
    .filter((entry) => !entry.subresource && !isOwnEntry(applier.manager, entry))
    .filter((entry) => Object.keys(ManagedFields.fieldsOf(entry)).some((element) => element !== "f:metadata"))
  if (others.length === 0) return yield* removeToRecreate(wanted, live, error)
  const names = [...new Set(others.map(({ manager }) => `"${manager}"`))].join(", ")
  return yield* advise(
    error,
    `The child is valid by itself, but not with the fields that ${names} set. Remove those fields, or delete the child.`,
  )
})

const maxRepairs = 4

const applyOrRepair = (wanted: Wanted, known: KubeObject, repairs: number): Verb<KubeObject> => {
  const { kind, ref, body, applier } = wanted
  const recover = Effect.fnUntraced(function* (error: KubeError) {
    const live = yield* uncached(get({ ...kind, check: undefined }, ref.name, { namespace: ref.namespace }))
    if (live.metadata.resourceVersion !== known.metadata.resourceVersion) {
      return yield* KubeError.make(error.request, { _tag: "Conflict" }, "it has changed meanwhile")
    }
    if (error.immutableFields().length > 0) {
      const stored = asStored(wanted, live)
      const recreating = removeToRecreate(wanted, live, error)
      if (stored === undefined) return yield* recreating
      return yield* Effect.catchIf(
        applyIfStill(wanted, stored, live),
        (again) => again.immutableFields().length > 0,
        () => recreating,
      )
    }
    const repair = repairs < maxRepairs ? yield* nextRepair(wanted, live, error) : undefined
    if (repair === undefined) return yield* giveUp(wanted, live, error)
    return yield* applyOrRepair(wanted, yield* takeOver(wanted, live, repair), repairs + 1)
  })
  const mayRecover = ({ code, reason }: KubeError): boolean => reason._tag === "Invalid" || code === 500
  return Effect.catchIf(applyIfStill(wanted, leavingFields(applier, body, known), known), mayRecover, recover)
}

/** The form in which `converge` needs the live child. */
export const liveKind = (kind: Kind, { leaveFields }: Applier): Kind =>
  leaveFields.length > 0 ? { ...kind, check: undefined } : metadataOnly(kind)

/** It fails with `Conflict` if the child is no longer as `live` shows it. */
export const converge = (wanted: Wanted, live: KubeObject | undefined): Verb<KubeObject> => {
  if (live === undefined) return applyIfStill(wanted, wanted.body, undefined)
  if (entriesToTakeOver(wanted.applier, live).length === 0) return applyOrRepair(wanted, live, 0)
  return Effect.flatMap(takeOver(wanted, live), (taken) => applyOrRepair(wanted, taken, 0))
}
