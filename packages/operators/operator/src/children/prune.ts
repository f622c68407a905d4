import { keepAnnotationOf } from "@kubeverb/converge/internal"
import { type KubeError, type KubeObject, ObjectRef, Transport } from "@kubeverb/core"
import { remove } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { currentChildren } from "../cache/refresh.ts"
import type { Watch } from "../cache/Watch.ts"
import type { EventInput } from "../events/format.ts"
import { reasonNotToDelete } from "./deletion.ts"
import { type Ownership, wroteReference } from "./Ownership.ts"

export interface Unwanted {
  readonly watch: Watch
  readonly child: KubeObject
}

/** The children that this controller gave to an owner, that are not wanted, and that no annotation protects. */
export const findUnwanted = Effect.fnUntraced(function* (
  { watches, fieldManager, server }: Ownership,
  owner: KubeObject,
  isWanted: (watch: Watch, key: string) => boolean,
): Effect.fn.Return<Array<Unwanted>, KubeError> {
  const found = new Map<string | undefined, Unwanted>()
  for (const watch of watches.filter((each) => each.refusal === undefined)) {
    const children = currentChildren(watch.resource, watch.cache, owner.metadata.uid ?? "")
    for (const child of yield* Effect.provideService(children, Transport, server)) {
      const { metadata } = child
      if (isWanted(watch, ObjectRef.key(metadata)) || metadata.deletionTimestamp || keepAnnotationOf(metadata)) continue
      const isOurs = metadata.managedFields?.some(
        (entry) => entry.manager === fieldManager && wroteReference(entry, owner),
      )
      if (isOurs) found.set(metadata.uid, { watch, child })
    }
  }
  return [...found.values()]
})

/** Deletes a child, or records why data would be lost with it. */
export const prune = Effect.fnUntraced(function* (
  { allowDelete }: Ownership,
  { watch, child }: Unwanted,
  record: (event: EventInput) => Effect.Effect<void>,
): Effect.fn.Return<void, KubeError, Transport> {
  const { kind } = watch.cache
  const { name, namespace, uid, resourceVersion } = child.metadata
  const ref = ObjectRef.to(kind, child.metadata)
  const reason = yield* reasonNotToDelete(allowDelete, ref, child.metadata, "Background")
  if (reason !== undefined) {
    return yield* record({
      type: "Warning",
      reason: "NotPruned",
      note: `${ObjectRef.describe(ref)} is kept: ${reason}`,
    })
  }
  // The resourceVersion spares a child that has been protected, or given to another owner, since the cache saw it.
  const preconditions = { uid, resourceVersion }
  yield* remove(kind, name, { namespace, preconditions, propagation: "Background", ignoreNotFound: true })
})
