import type { PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import type { LabelSelector } from "@kubeverb/kinds/meta/v1"
import { nonNegative, oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { selects, selectsAll, validateSelector } from "../selectors.ts"
import { validateTemplate } from "./spec.ts"

/** The spec of a kind that makes pods. */
export interface Workload {
  readonly selector?: LabelSelector
  readonly template?: PodTemplateSpec
}

/** A selector is sound, is there, and leaves out some pods. `kind` is what the server's message calls the workload. */
export function* validateOwnSelector(selector: LabelSelector | undefined, kind: string): Errors {
  if (selector === undefined) return yield required("spec.selector")
  yield* validateSelector("spec.selector", selector)
  if (selectsAll(selector)) yield invalid("spec.selector", selector, `empty selector is invalid for ${kind}`)
}

/** Whether a selector can be matched against labels. An absent one can, and matches none. */
export const isUsable = (selector: LabelSelector | undefined): boolean =>
  [...validateSelector("", selector)].length === 0

/** A workload would select the pods that it makes. */
export const validateMatch = (path: string, { selector, template }: Workload): Errors => {
  const labels = template?.metadata?.labels
  return selects(selector, labels)
    ? []
    : [invalid(`${path}.template.metadata.labels`, labels, "`selector` does not match template `labels`")]
}

/** The pods of a workload that keeps them running have no end. */
export function* validateEndless({ template }: Workload, kind: string): Errors {
  const { restartPolicy, activeDeadlineSeconds } = template?.spec ?? {}
  yield* oneOf("spec.template.spec.restartPolicy", restartPolicy, ["Always"])
  if (activeDeadlineSeconds !== undefined) {
    yield forbidden("spec.template.spec.activeDeadlineSeconds", `activeDeadlineSeconds in ${kind} is not Supported`)
  }
}

/** Checks the template of a workload that keeps its pods running. */
export function* validateRunningTemplate(spec: Workload, kind: string): Errors {
  yield* validateMatch("spec", spec)
  yield* validateTemplate("spec.template", spec.template)
  yield* validateEndless(spec, kind)
}

type Counts<K extends string> = Readonly<Partial<Record<K, number>>>

/** None of these counts is negative. */
export const validateCounts = <K extends string>(
  path: string,
  counts: Counts<NoInfer<K>> | undefined,
  keys: ReadonlyArray<K>,
): Errors => keys.flatMap((key) => [...nonNegative(`${path}.${key}`, counts?.[key])])

/** None of these counts of a status is more than `whole`, which the server's message calls `name`. */
export const validateParts = <K extends string, W extends string>(
  status: Counts<NoInfer<K | W>> | undefined,
  keys: ReadonlyArray<K>,
  whole: W,
  name = `status.${whole}`,
): Errors =>
  keys
    .filter((key) => (status?.[key] ?? 0) > (status?.[whole] ?? 0))
    .map((key) => invalid(`status.${key}`, status?.[key] ?? 0, `cannot be greater than ${name}`))

/** The count of hash collisions only ever rises. */
export const validateCollisions = (
  { collisionCount }: Counts<"collisionCount"> = {},
  { collisionCount: before }: Counts<"collisionCount"> = {},
): Errors =>
  before !== undefined && (collisionCount ?? -1) < before
    ? [invalid("status.collisionCount", collisionCount ?? 0, "cannot be decremented")]
    : []

/** Whether a count or a percentage, if there is one, comes to nothing. */
export const isZero = (value: number | string | undefined): boolean => !Number.parseInt(String(value))
