import { type AllowDelete, dataAtRisk, findOwnedData, traceOwners } from "@kubeverb/converge/internal"
import type { KubeError, ObjectMeta, ObjectRef, Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"

/** Says what data deleting a child would lose, if any. */
export const reasonNotToDelete = Effect.fnUntraced(function* (
  allowDelete: AllowDelete,
  ref: ObjectRef,
  metadata: ObjectMeta,
  propagation: "Background" | "Orphan",
): Effect.fn.Return<string | undefined, KubeError, Transport> {
  const itself = yield* dataAtRisk(allowDelete, ref, undefined, propagation)
  if (itself !== undefined || propagation === "Orphan") return itself
  const { dependents, unread } = yield* traceOwners(yield* findOwnedData(allowDelete, [ref]), [{ ref, metadata }])
  if (unread[0] !== undefined) return yield* unread[0].error
  const dependent = dependents.get(metadata.uid)
  return dependent && (yield* dataAtRisk(allowDelete, ref, dependent))
})
