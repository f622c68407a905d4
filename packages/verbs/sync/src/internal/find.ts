import type { Kind, KubeError, KubeObject, ObjectMeta } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import type { ObjectRef } from "../results.ts"
import type { Extent } from "./inventory.ts"
import { makeLocate } from "./kinds.ts"
import { isMember, partOfLabel } from "./membership.ts"
import { groupKind, refTo } from "./refs.ts"
import type { Run } from "./run.ts"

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
  const noting = (groupKind: string) => (error: KubeError) =>
    Effect.sync((): Array<never> => (unlisted.set(groupKind, { groupKind, error }), []))

  const placesOf = Effect.fnUntraced(function* (name: string) {
    const kind = byGroupKind.get(name) ?? (yield* locate(name))
    if (kind === undefined) return []
    return (kind.scope === "Cluster" ? [undefined] : namespaces).map((namespace) => ({ kind, namespace }))
  })
  const places = yield* Effect.forEach(extent.kinds.toSorted(), (name) => Effect.catch(placesOf(name), noting(name)), {
    concurrency,
  })

  const asMember = (kind: Kind.Resource, { metadata }: KubeObject): Member => ({
    ref: refTo(kind, metadata.namespace, metadata.name),
    kind,
    metadata,
  })
  const found = yield* Effect.forEach(
    places.flat(),
    ({ kind, namespace }) =>
      list(metadataOnly(kind), { namespace, labels: { [partOfLabel]: set.id } }).pipe(
        Effect.map((objects) =>
          objects.filter((object) => isMember(set, object)).map((object) => asMember(kind, object)),
        ),
        Effect.catchReason("KubeError", "NotFound", () => Effect.succeed([])),
        Effect.catch(noting(groupKind(kind))),
      ),
    { concurrency },
  )
  // Two groups can serve one object.
  const members = [...new Map(found.flat().map((member) => [member.metadata.uid ?? member, member])).values()]
  return { members, unlisted: [...unlisted.values()] }
})
