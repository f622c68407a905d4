import type { Lease } from "@kubeverb/kinds/coordination/v1"
import { nonNegative, positive } from "../checks.ts"
import type { Rules } from "../Rules.ts"

/** The rules of a Lease. */
export const lease: Rules<Lease> = {
  *validate({ spec }) {
    yield* positive("spec.leaseDurationSeconds", spec?.leaseDurationSeconds)
    yield* nonNegative("spec.leaseTransitions", spec?.leaseTransitions)
  },
  createsOnUpdate: true,
  needsResourceVersion: true,
  takesBareFinalizers: true,
}
