import { crdRefusal } from "@kubeverb/converge/internal"
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { crdKind, errorAbout, groupKind } from "../internal/refs.ts"
import type { Run, Step } from "../internal/Run.ts"
import type { Item } from "./Item.ts"
import { refuseAny } from "./readItems.ts"

/** The stored and the wanted definition, if the object is a CRD that exists. */
export const crdChangeOf = ({
  ref,
  live,
  object,
}: Item): [live: CustomResourceDefinition, wanted: CustomResourceDefinition] | undefined =>
  live && groupKind(ref) === crdKind
    ? [live as CustomResourceDefinition, object as CustomResourceDefinition]
    : undefined

/** Refuses a change to a CRD that would lose or orphan what its objects hold. */
export const checkDefinitions = (run: Run, items: ReadonlyArray<Item>): Step<void> => {
  const checkOne = (item: Item) => {
    const change = crdChangeOf(item)
    if (change === undefined) return Effect.succeed(item)
    return Effect.match(crdRefusal(...change, run.options), {
      onSuccess: (refusal) =>
        refusal ? { ...item, error: errorAbout(item.ref, refusal, { _tag: "Conflict" }) } : item,
      onFailure: (error) => ({ ...item, error }),
    })
  }
  return Effect.flatMap(Effect.forEach(items, checkOne), (checked) => refuseAny(run, checked))
}
