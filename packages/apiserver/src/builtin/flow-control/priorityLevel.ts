import type {
  LimitedPriorityLevelConfiguration as Limited,
  PriorityLevelConfiguration,
} from "@kubeverb/kinds/flowcontrol/v1"
import { between, nonNegative, oneOf, positive } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateFlowStatus } from "./flowSchema.ts"

function* validateLimited(path: string, limited: Limited): Errors {
  for (const key of ["nominalConcurrencyShares", "borrowingLimitPercent"] as const)
    yield* nonNegative(`${path}.${key}`, limited[key])
  yield* between(`${path}.lendablePercent`, limited.lendablePercent, 0, 100)
  const { type = "", queuing } = limited.limitResponse ?? {}
  const field = `${path}.limitResponse.queuing`
  yield* oneOf(`${path}.limitResponse.type`, type, ["Queue", "Reject"])
  if (type === "Reject" && queuing) yield forbidden(field, "must be nil if limited.limitResponse.type is not Limited")
  if (type !== "Queue") return
  if (!queuing) return yield required(field, "must not be empty if limited.limitResponse.type is Limited")
  for (const key of ["queueLengthLimit", "queues", "handSize"] as const)
    yield* positive(`${field}.${key}`, queuing[key])
}

/** The rules of a PriorityLevelConfiguration. */
export const priorityLevel: Rules<PriorityLevelConfiguration> = {
  defaults({ spec }) {
    for (const [level, shares] of [
      [spec?.limited, 30],
      [spec?.exempt, 0],
    ] as const) {
      if (!level) continue
      level.nominalConcurrencyShares ??= shares
      level.lendablePercent ??= 0
    }
    const queuing = spec?.limited?.limitResponse?.queuing
    if (!queuing) return
    queuing.handSize ||= 8
    queuing.queues ||= 64
    queuing.queueLengthLimit ||= 50
  },
  raisesGeneration: specChanged,
  *validate({ metadata, spec }) {
    const { type = "", limited, exempt } = spec ?? {}
    yield* oneOf("spec.type", type, ["Exempt", "Limited"])
    if ((type === "Exempt") !== (metadata.name === "exempt"))
      yield invalid("spec.type", type, "must be 'Exempt' if and only if `name` is 'exempt'")
    if (type === "Exempt" && limited) yield forbidden("spec.limited", "must be nil if the type is not Limited")
    if (type !== "Limited") return
    if (exempt) yield forbidden("spec.exempt", "must be nil if the type is Limited")
    yield* limited
      ? validateLimited("spec.limited", limited)
      : [required("spec.limited", "must not be empty when type is Limited")]
  },
  validateStatus: validateFlowStatus,
}
