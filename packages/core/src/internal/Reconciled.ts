import * as Context from "effect/Context"
import type { ObjectMeta } from "../objects.ts"

/** The object that an operator is reconciling, for the verbs that write its conditions. */
export interface Reconciled {
  readonly metadata: ObjectMeta
  /** Set to false once the server has refused a condition of this kind for its `observedGeneration`. */
  readonly conditions: { haveGeneration: boolean }
}

export const Reconciled: Context.Reference<Reconciled | undefined> = Context.Reference<Reconciled | undefined>(
  "@kubeverb/core/Reconciled",
  { defaultValue: () => undefined },
)
