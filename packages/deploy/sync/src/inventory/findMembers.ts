import { type Kind, type KubeError, type ObjectMeta, ObjectRef } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { groupKind } from "../internal/refs.ts"
import { type Run, syncError } from "../internal/Run.ts"
import { makeLocate } from "../read/kinds.ts"
import type { Extent } from "./Inventory.ts"
import { isMember, partOfLabel } from "./membership.ts"

/** An object that the set applied at some time. */
export interface Member {
  readonly ref: ObjectRef
  readonly kind: Kind.Resource
  readonly metadata: ObjectMeta
}

/** A kind whose members, if it has any, could not be listed. */
export interface Unlisted {
  readonly groupKind: string
  readonly error: KubeError
}

/** Lists the members within an extent. A kind that the server no longer has, as when its CRD is gone, has none. */
export const findMembers = Effect.fnUntraced(function* (run: Run, extent: Extent, known: ReadonlyArray<Kind.Resource>) {
  const { set, concurrency } = run
  const locate = yield* makeLocate
  const byGroupKind = new Map(known.map((kind) => [groupKind(kind), kind]))
  const namespaces = [...new Set([set.namespace, ...extent.namespaces])].sort()
  const unlisted = new Map<string, Unlisted>()
  const markUnlisted = (groupKind: string) => (error: KubeError) => {
    unlisted.set(groupKind, { groupKind, error })
    return Effect.succeed([])
  }

  const collectionsOf = Effect.fnUntraced(function* (name: string) {
    const kind = byGroupKind.get(name) ?? (yield* locate(name))
    if (kind === undefined) return []
    return (kind.scope === "Cluster" ? [undefined] : namespaces).map((namespace) => ({ kind, namespace }))
  })
  const collections = yield* Effect.forEach(
    extent.kinds.toSorted(),
    (name) => Effect.catch(collectionsOf(name), markUnlisted(name)),
    { concurrency },
  )

  const found = yield* Effect.forEach(
    collections.flat(),
    ({ kind, namespace }) =>
      list(metadataOnly(kind), { namespace, labels: { [partOfLabel]: set.id } }).pipe(
        Effect.map((objects) =>
          objects
            .filter((object) => isMember(set, object))
            .map(({ metadata }): Member => ({ ref: ObjectRef.to(kind, metadata), kind, metadata })),
        ),
        Effect.catchReason("KubeError", "NotFound", () => Effect.succeed([])),
        Effect.catch(markUnlisted(groupKind(kind))),
      ),
    { concurrency },
  )
  // Two groups can serve one object.
  const members = [...new Map(found.flat().map((member) => [member.metadata.uid ?? member, member])).values()]
  return { members, unlisted: [...unlisted.values()].sort((a, b) => (a.groupKind < b.groupKind ? -1 : 1)) }
})

/** Lists the members within an extent, and fails if a kind cannot be listed. */
export const findAllMembers = Effect.fnUntraced(function* (run: Run, extent: Extent) {
  const { members, unlisted } = yield* findMembers(run, extent, [])
  if (unlisted.length === 0) return members
  const errors = unlisted.map(({ groupKind, error }) => `${groupKind}: ${error.message}`)
  const summary = `the members of the set "${run.set.name}" could not be listed`
  return yield* syncError(run, { _tag: "Failed" }, summary, errors)
})
