// How an operator's Deployment tells `sync` which objects cannot be deleted without it: see docs/install.md.
import type { ObjectMeta } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

export const finalizesAnnotation: string = "kubeverb.dev/finalizes"

/** A finalizer that a workload removes. */
export interface Finalizes {
  /** Such as `Site.example.com`, or `Secret`. */
  readonly kind: string
  readonly finalizer: string
  /** Absent for the whole cluster. */
  readonly namespaces?: ReadonlyArray<string> | undefined
}

const isFinalizes = (entry: unknown): entry is Finalizes =>
  Predicate.isObject(entry) &&
  typeof entry["kind"] === "string" &&
  typeof entry["finalizer"] === "string" &&
  (entry["namespaces"] === undefined || Array.isArray(entry["namespaces"]))

export const finalizesOf = ({ annotations }: Pick<ObjectMeta, "annotations">): Array<Finalizes> => {
  const entries: unknown = Result.getOrUndefined(
    Result.try(() => JSON.parse(annotations?.[finalizesAnnotation] ?? "[]")),
  )
  return Array.isArray(entries) ? entries.filter(isFinalizes) : []
}
