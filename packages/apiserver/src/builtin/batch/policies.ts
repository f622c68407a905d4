// The policies that say when a Job has failed, and when it has succeeded.
import type { JobSpec, PodFailurePolicyOnExitCodesRequirement as OnExitCodes } from "@kubeverb/kinds/batch/v1"
import { chosen, each, formatted, nonNegative, oneOf, unique } from "../checks.ts"
import { type Errors, invalid, required, wrong } from "../FieldError.ts"
import { type Format, qualifiedName } from "../formats.ts"
import { containersOf } from "../pod/resources.ts"

/** `1,3-5`: some of the indexes of a Job with this many completions. */
export const indexes =
  (completions = 0): Format =>
  (text) => {
    const numbers = text.split(/[,-]/).map(Number)
    if (text && !/^\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*$/.test(text))
      return ["error parsing indexes: cannot convert string to integer"]
    if (text && numbers.some((it) => it >= completions))
      return [`error parsing indexes: too large index in ${JSON.stringify(text)}`]
    return numbers.every((it, at) => it > (numbers[at - 1] ?? -1))
      ? []
      : ["error parsing indexes: non-increasing order"]
  }

function* validateExitCodes(path: string, { operator, values, containerName }: OnExitCodes, spec: JobSpec): Errors {
  yield* chosen(`${path}.operator`, operator, ["In", "NotIn"])
  if (containerName !== undefined && !containersOf(spec.template.spec).some(({ name }) => name === containerName)) {
    yield invalid(
      `${path}.containerName`,
      containerName,
      "must be one of the container or initContainer names in the pod template",
    )
  }
  if (!values?.length) return yield invalid(`${path}.values`, values, "at least one value is required")
  if (values.some((code, at) => code < (values[at - 1] ?? code)))
    yield invalid(`${path}.values`, values, "must be ordered")
  yield* unique(`${path}.values`, values)
  for (const [field, code] of each(`${path}.values`, values)) {
    if (code === 0 && operator === "In") yield invalid(field, code, "must not be 0 for the In operator")
  }
}

/** Checks a Job's `podFailurePolicy` and `successPolicy`. */
export function* validatePolicies(path: string, spec: JobSpec): Errors {
  for (const [field, { action, onExitCodes, onPodConditions }] of each(
    `${path}.podFailurePolicy.rules`,
    spec.podFailurePolicy?.rules,
  )) {
    const actions = ["Count", "FailIndex", "FailJob", "Ignore"]
    if (action) yield* oneOf(`${field}.action`, action, actions)
    else yield required(`${field}.action`, `valid values: ${JSON.stringify(actions).replaceAll(",", " ")}`)
    if (action === "FailIndex" && spec.backoffLimitPerIndex === undefined)
      yield invalid(`${field}.action`, action, "requires the backoffLimitPerIndex to be set")
    if (onExitCodes) yield* validateExitCodes(`${field}.onExitCodes`, onExitCodes, spec)
    for (const [pattern, { type, status }] of each(`${field}.onPodConditions`, onPodConditions)) {
      yield* formatted(`${pattern}.type`, type, qualifiedName)
      yield* oneOf(`${pattern}.status`, status, ["False", "True", "Unknown"])
    }
    if (onExitCodes && onPodConditions)
      yield wrong(field, "specifying both OnExitCodes and OnPodConditions is not supported")
    else if (!onExitCodes && !onPodConditions)
      yield wrong(field, "specifying one of OnExitCodes and OnPodConditions is required")
  }
  if (!spec.successPolicy || spec.completionMode !== "Indexed") return
  const rules = spec.successPolicy.rules
  const list = `${path}.successPolicy.rules`
  if (!rules?.length) yield required(list, "at least one rules must be specified when the successPolicy is specified")
  for (const [field, { succeededIndexes, succeededCount }] of each(list, rules)) {
    if ((succeededIndexes ?? succeededCount) === undefined)
      yield required(field, "at least one of succeededCount or succeededIndexes must be specified")
    yield* formatted(`${field}.succeededIndexes`, succeededIndexes, indexes(spec.completions))
    yield* nonNegative(`${field}.succeededCount`, succeededCount)
    if ((succeededCount ?? 0) > (spec.completions ?? 0)) {
      yield invalid(
        `${field}.succeededCount`,
        succeededCount,
        `must be less than or equal to ${spec.completions} (the number of specified completions)`,
      )
    }
  }
}
