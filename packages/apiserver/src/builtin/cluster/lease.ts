import type { Lease } from "@kubeverb/kinds/coordination/v1"
import { nonNegative, positive } from "../checks.ts"
import type { Rules } from "../Rules.ts"

/** The rules of a Lease. */
export const lease: Rules<Lease> = {
  prepare({ spec }) {
    // Both are behind a feature gate that is off.
    delete spec?.strategy
    delete spec?.preferredHolder
  },
  *validate({ spec }) {
    yield* positive("spec.leaseDurationSeconds", spec?.leaseDurationSeconds)
    yield* nonNegative("spec.leaseTransitions", spec?.leaseTransitions)
  },
  createsOnUpdate: true,
  needsResourceVersion: true,
  takesBareFinalizers: true,
}
