// Brings a source up to date after a write whose effect no answer showed: a conflict, a lost answer, a subresource.
// It uses lists alone, since the right to watch a kind does not include the right to get one object.
import { type KubeError, ObjectRef, Transport, type TransportService, type Verb } from "@kubeverb/core"
import { listPage, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { isAtLeast } from "./resourceVersion.ts"
import type { Source } from "./Source.ts"

const reread = Effect.fnUntraced(function* (source: Source, unsure: ObjectRef.NamespacedName) {
  const uidBefore = source.get(unsure)?.metadata.uid
  const options = { namespace: unsure.namespace, fields: { "metadata.name": unsure.name } }
  const [object] = (yield* listPage({ ...source.kind, check: undefined }, options)).items
  if (object?.metadata.uid !== uidBefore) source.learnDeleted(uidBefore)
  if (object !== undefined) source.learn(object)
  // Another write may have put the key in doubt again meanwhile.
  if (source.unsure.get(ObjectRef.key(unsure)) === unsure) source.unsure.delete(ObjectRef.key(unsure))
})

const passesBarrier = (source: Source): Verb<boolean> =>
  Effect.gen(function* () {
    const { barrier, kind, query } = source
    if (barrier === undefined) return true
    const options = { namespace: query.namespace, allNamespaces: query.namespace === undefined, pageSize: 1 }
    barrier.resourceVersion ??= (yield* listPage(metadataOnly(kind), options)).resourceVersion
    if (source.barrier === barrier && isAtLeast(source.reached, barrier.resourceVersion)) source.barrier = undefined
    return source.barrier === undefined
  })

/**
 * Reads again what is in doubt: one key, or with none all. It says whether the source can now answer. It never waits for
 * the watch: while that is behind, the server answers.
 */
export const refresh = (source: Source, server: TransportService, key?: string): Effect.Effect<boolean, KubeError> => {
  if (source.unsure.size === 0 && source.barrier === undefined) return Effect.succeed(true)
  const unsure = key === undefined ? [...source.unsure.values()] : [source.unsure.get(key) ?? []].flat()
  return Effect.forEach(unsure, (name) => reread(source, name), { concurrency: 8, discard: true }).pipe(
    Effect.andThen(passesBarrier(source)),
    Effect.provideService(Transport, server),
  )
}
