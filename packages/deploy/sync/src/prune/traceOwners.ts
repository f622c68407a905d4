// The garbage collector deletes an object along with its owners, so the owners of what must stay must stay too.
import { Kind, type ObjectMeta, ObjectRef, type OwnerReference, Transport, type Verb } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { failed, find } from "../internal/refs.ts"
import type { ObjectResult } from "../results.ts"

interface Known {
  readonly ref: ObjectRef
  readonly metadata: ObjectMeta | undefined
}

/** Returns `undefined` for an owner that is gone, or that this user can never read, which must not stop every prune. */
const readOwner = (owner: OwnerReference, dependent: ObjectMeta): Verb<ObjectMeta | undefined> =>
  Effect.gen(function* () {
    const kind = yield* (yield* Transport).resolve(Kind.of(owner))
    const namespace = kind.scope === "Cluster" ? undefined : dependent.namespace
    const found = yield* find(metadataOnly(kind), { name: owner.name, namespace })
    return found?.metadata.uid === owner.uid ? found.metadata : undefined
  }).pipe(
    Effect.catchIf(
      ({ reason }) => ["UnknownKind", "NotFound", "Forbidden", "InvalidRequest"].includes(reason._tag),
      () => Effect.undefined,
    ),
  )

/**
 * Follows the `kept` objects to their owners, and those to theirs. `dependents` has, for the uid of each owner, a kept
 * object that would go with it. Owners that are not among the `members` are read from the cluster.
 */
export const traceOwners = Effect.fnUntraced(function* (kept: ReadonlyArray<Known>, members: ReadonlyArray<Known>) {
  const byUid = new Map(members.map(({ metadata }) => [metadata?.uid, metadata]))
  const dependents = new Map<string | undefined, ObjectRef>()
  const failures: Array<ObjectResult> = []
  const queue = [...kept]
  for (const { ref, metadata } of queue) {
    if (metadata === undefined) continue
    for (const owner of metadata.ownerReferences ?? []) {
      if (dependents.has(owner.uid)) continue
      dependents.set(owner.uid, ref)
      const read = Effect.catch(readOwner(owner, metadata), (error) => {
        failures.push(failed(ObjectRef.to(owner, { namespace: metadata.namespace, name: owner.name }), error))
        return Effect.undefined
      })
      queue.push({ ref, metadata: byUid.get(owner.uid) ?? (yield* read) })
    }
  }
  return { dependents, failures }
})
