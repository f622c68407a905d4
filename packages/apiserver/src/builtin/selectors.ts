import type { LabelSelector, LabelSelectorRequirement } from "@kubeverb/kinds/meta/v1"
import { byText, entry, isEmpty, isRecord } from "../json.ts"
import { allFormatted, each, formatted } from "./checks.ts"
import { type Errors, forbidden, invalid, required } from "./FieldError.ts"
import { labelValue, qualifiedName } from "./formats.ts"
import { validateLabels } from "./metadata.ts"

/** Checks an operator that selectors of labels and of nodes both have, against its values. */
export function* validateOperator(field: string, operator: string, values: ReadonlyArray<string> | undefined): Errors {
  if (operator === "In" || operator === "NotIn") {
    if (isEmpty(values)) yield required(`${field}.values`, "must be specified when `operator` is 'In' or 'NotIn'")
  } else if (operator !== "Exists" && operator !== "DoesNotExist") {
    yield invalid(`${field}.operator`, operator, "not a valid selector operator")
  } else if (!isEmpty(values)) {
    yield forbidden(`${field}.values`, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'")
  }
}

/** Checks a selector, if there is one. */
export function* validateSelector(path: string, selector: LabelSelector | undefined): Errors {
  yield* validateLabels(`${path}.matchLabels`, selector?.matchLabels)
  for (const [field, { key, operator, values }] of each(`${path}.matchExpressions`, selector?.matchExpressions)) {
    yield* validateOperator(field, operator, values)
    yield* formatted(`${field}.key`, key, qualifiedName)
    yield* allFormatted(`${field}.values`, values, labelValue)
  }
}

/** Whether a selector asks for nothing, and so matches everything. */
export const selectsAll = (selector: LabelSelector): boolean =>
  isEmpty(selector.matchLabels) && isEmpty(selector.matchExpressions)

/** Whether labels meet a valid selector. An absent selector matches nothing. */
export const selects = (selector: LabelSelector | undefined, labels: Record<string, string> | undefined): boolean =>
  selector !== undefined &&
  Object.entries(selector.matchLabels ?? {}).every(([key, value]) => entry(labels, key) === value) &&
  (selector.matchExpressions ?? []).every(({ key, operator, values }) => {
    const value = entry(labels, key)
    const isFound = value !== undefined && (values?.includes(value) ?? true)
    return isFound === (operator === "In" || operator === "Exists")
  })

const showExpression = ({ key, operator, values = [] }: LabelSelectorRequirement): string =>
  operator.endsWith("In")
    ? `${key} ${operator.toLowerCase()} (${values.toSorted().join(",")})`
    : `${operator === "Exists" ? "" : "!"}${key}`

/** A selector as text. A workload has it as a LabelSelector, a ReplicationController as labels, a CRD as text. */
export const showSelector = (selector: unknown): unknown => {
  if (!isRecord(selector)) return selector
  const { matchLabels, matchExpressions = [], ...labels } = selector
  const terms = [
    ...Object.entries({ ...labels, ...(matchLabels as object) }).map(([key, value]) => [
      key,
      `${key}=${value as string}`,
    ]),
    ...(matchExpressions as Array<LabelSelectorRequirement>).map((expression) => [
      expression.key,
      showExpression(expression),
    ]),
  ]
  return terms
    .sort(([left = ""], [right = ""]) => byText(left, right))
    .map(([, term]) => term)
    .join(",")
}
