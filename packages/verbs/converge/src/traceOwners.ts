// The garbage collector deletes an object along with its owners, so the owners of what must stay must stay too.
import {
  Kind,
  type KubeError,
  type ObjectMeta,
  ObjectRef,
  type OwnerReference,
  Transport,
  type Verb,
} from "@kubeverb/core"
import { get, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"

interface Known {
  readonly ref: ObjectRef
  readonly metadata: ObjectMeta | undefined
}

/** Returns `undefined` for an owner that is gone, or that this user can never read, which must not stop every prune. */
const readOwner = (owner: OwnerReference, dependent: ObjectMeta): Verb<ObjectMeta | undefined> =>
  Effect.gen(function* () {
    const kind = yield* (yield* Transport).resolve(Kind.of(owner))
    const namespace = kind.scope === "Cluster" ? undefined : dependent.namespace
    const { metadata } = yield* get(metadataOnly(kind), owner.name, { namespace })
    return metadata.uid === owner.uid ? metadata : undefined
  }).pipe(
    Effect.catchIf(
      ({ reason }) => ["UnknownKind", "NotFound", "Forbidden", "InvalidRequest"].includes(reason._tag),
      () => Effect.undefined,
    ),
  )

export interface Owners {
  /** For the uid of each owner, a kept object that would go with it. */
  readonly dependents: Map<string | undefined, ObjectRef>
  readonly unread: Array<{ readonly ref: ObjectRef; readonly error: KubeError }>
}

/** Follows the `kept` objects to their owners, and those to theirs. Owners that are not `known` are read from the cluster. */
export const traceOwners = Effect.fnUntraced(function* (
  kept: ReadonlyArray<Known>,
  known: ReadonlyArray<Known>,
): Effect.fn.Return<Owners, never, Transport> {
  const byUid = new Map(known.map(({ metadata }) => [metadata?.uid, metadata]))
  const { dependents, unread }: Owners = { dependents: new Map(), unread: [] }
  const queue = [...kept]
  for (const { ref, metadata } of queue) {
    if (metadata === undefined) continue
    for (const owner of metadata.ownerReferences ?? []) {
      if (dependents.has(owner.uid)) continue
      dependents.set(owner.uid, ref)
      const read = Effect.catch(readOwner(owner, metadata), (error) => {
        unread.push({ ref: ObjectRef.to(owner, { namespace: metadata.namespace, name: owner.name }), error })
        return Effect.undefined
      })
      queue.push({ ref, metadata: byUid.get(owner.uid) ?? (yield* read) })
    }
  }
  return { dependents, unread }
})
