import type * as V1 from "@kubeverb/kinds/core/v1"
import { entry, isEmpty } from "../../json.ts"
import { allFormatted, each, formatted, oneOf, repeats } from "../checks.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, labelValue, qualifiedName } from "../formats.ts"
import { validateOperator, validateSelector } from "../selectors.ts"

/** The fields of an affinity that hold what it requires, and what it prefers. */
export const hard = "requiredDuringSchedulingIgnoredDuringExecution"
export const soft = "preferredDuringSchedulingIgnoredDuringExecution"

/** What a taint can do. */
export const taintEffects: ReadonlyArray<string> = ["NoSchedule", "PreferNoSchedule", "NoExecute"]

function* validateNodeTerm(path: string, term: V1.NodeSelectorTerm): Errors {
  for (const [field, { key, operator, values = [] }] of each(`${path}.matchExpressions`, term.matchExpressions)) {
    if (operator !== "Gt" && operator !== "Lt") yield* validateOperator(field, operator, values)
    else if (values.length !== 1)
      yield required(`${field}.values`, "must be specified single value when `operator` is 'Lt' or 'Gt'")
    yield* formatted(`${field}.key`, key, qualifiedName)
  }
  for (const [field, { key, operator, values = [] }] of each(`${path}.matchFields`, term.matchFields)) {
    if (operator !== "In" && operator !== "NotIn")
      yield invalid(`${field}.operator`, operator, "not a valid selector operator")
    else if (values.length !== 1)
      yield required(
        `${field}.values`,
        "must be only one value when `operator` is 'In' or 'NotIn' for node field selector",
      )
    if (key !== "metadata.name") yield invalid(`${field}.key`, key, "not a valid field selector key")
    else yield* allFormatted(`${field}.values`, values, dnsSubdomain)
  }
}

function* validateLabelKeys(path: string, term: Keyed): Errors {
  for (const list of ["matchLabelKeys", "mismatchLabelKeys"] as const) {
    if (term[list] && !term.labelSelector)
      yield forbidden(`${path}.${list}`, "must not be specified when labelSelector is not set")
    else yield* allFormatted(`${path}.${list}`, term[list], qualifiedName)
  }
}

/** Checks a selector of nodes. */
export function* validateNodeSelector(path: string, { nodeSelectorTerms }: V1.NodeSelector): Errors {
  const field = `${path}.nodeSelectorTerms`
  if (isEmpty(nodeSelectorTerms)) yield required(field, "must have at least one node selector term")
  for (const [at, term] of each(field, nodeSelectorTerms)) {
    yield* validateNodeTerm(at, term)
    for (const [expression, { values }] of each(`${at}.matchExpressions`, term.matchExpressions)) {
      yield* allFormatted(`${expression}.values`, values, labelValue)
    }
  }
}

const validateWeight = (field: string, weight: number): Errors =>
  weight < 1 || weight > 100 ? [invalid(`${field}.weight`, weight, "must be in the range 1-100")] : []

function* validatePodTerm(field: string, term: V1.PodAffinityTerm): Errors {
  yield* validateSelector(`${field}.labelSelector`, term.labelSelector)
  yield* validateSelector(`${field}.namespaceSelector`, term.namespaceSelector)
  yield* validateLabelKeys(field, term)
  for (const name of term.namespaces ?? []) yield* formatted(`${field}.namespace`, name, dnsLabel)
  if (!term.topologyKey) yield required(`${field}.topologyKey`, "can not be empty")
  yield* formatted(`${field}.topologyKey`, term.topologyKey, qualifiedName)
}

/** Checks a pod's affinity to nodes and to other pods. */
export function* validateAffinity(path: string, affinity: V1.Affinity = {}): Errors {
  const { nodeAffinity } = affinity
  if (nodeAffinity?.[hard]) yield* validateNodeSelector(`${path}.nodeAffinity.${hard}`, nodeAffinity[hard])
  for (const [field, { weight, preference }] of each(`${path}.nodeAffinity.${soft}`, nodeAffinity?.[soft])) {
    yield* validateWeight(field, weight)
    yield* validateNodeTerm(`${field}.preference`, preference)
  }
  for (const key of ["podAffinity", "podAntiAffinity"] as const) {
    for (const term of each(`${path}.${key}.${hard}`, affinity[key]?.[hard])) yield* validatePodTerm(...term)
    for (const [field, { weight, podAffinityTerm }] of each(`${path}.${key}.${soft}`, affinity[key]?.[soft])) {
      yield* validateWeight(field, weight)
      yield* validatePodTerm(`${field}.podAffinityTerm`, podAffinityTerm)
    }
  }
}

/** Checks how a pod is to be spread. */
export function* validateSpread(path: string, constraints: ReadonlyArray<V1.TopologySpreadConstraint> = []): Errors {
  const isRepeat = repeats()
  for (const [field, constraint] of each(path, constraints).reverse()) {
    const { maxSkew, topologyKey, whenUnsatisfiable, minDomains } = constraint
    const pair = `{${topologyKey}, ${whenUnsatisfiable}}`
    if (maxSkew <= 0) yield invalid(`${field}.maxSkew`, maxSkew, "must be greater than zero")
    if (!topologyKey) yield required(`${field}.topologyKey`, "can not be empty")
    yield* oneOf(`${field}.whenUnsatisfiable`, whenUnsatisfiable, ["DoNotSchedule", "ScheduleAnyway"])
    if (isRepeat(pair)) yield duplicate(`${field}.{topologyKey, whenUnsatisfiable}`, pair)
    if (minDomains !== undefined && minDomains <= 0)
      yield invalid(`${field}.minDomains`, minDomains, "must be greater than zero")
    if (minDomains !== undefined && whenUnsatisfiable !== "DoNotSchedule") {
      const detail = `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`
      yield invalid(`${field}.minDomains`, minDomains, detail)
    }
    for (const key of ["nodeAffinityPolicy", "nodeTaintsPolicy"] as const) {
      yield* oneOf(`${field}.${key}`, constraint[key], ["Honor", "Ignore"])
    }
    yield* validateSelector(`${field}.labelSelector`, constraint.labelSelector)
    yield* validateLabelKeys(field, constraint)
  }
}

/** Checks a pod's tolerations. */
export function* validateTolerations(path: string, tolerations: ReadonlyArray<V1.Toleration> | undefined): Errors {
  for (const [field, toleration] of each(path, tolerations)) {
    const { key, operator, value = "", effect, tolerationSeconds } = toleration
    yield* formatted(`${field}.key`, key, qualifiedName)
    if (!key && operator !== "Exists") {
      const detail = 'operator must be Exists when `key` is empty, which means "match all values and all keys"'
      yield invalid(`${field}.operator`, operator ?? "", detail)
    }
    if (tolerationSeconds !== undefined && effect !== "NoExecute") {
      yield invalid(`${field}.effect`, effect ?? "", "effect must be 'NoExecute' when `tolerationSeconds` is set")
    }
    yield* oneOf(`${field}.operator`, operator, ["Equal", "Exists"])
    if (operator === "Exists" && value) {
      yield invalid(`${field}.operator`, value, "value must be empty when `operator` is 'Exists'")
    }
    const problems = (operator ?? "Equal") === "Equal" ? labelValue(value) : []
    if (problems.length > 0) yield invalid(`${field}.operator`, value, problems.join(";"))
    yield* oneOf(`${field}.effect`, effect, taintEffects)
  }
}

type Keyed = Pick<V1.PodAffinityTerm, "labelSelector" | "matchLabelKeys" | "mismatchLabelKeys">

/** Every term by which a pod seeks or avoids other pods. */
export const podAffinityTerms = (spec: V1.PodSpec | undefined): Array<V1.PodAffinityTerm> =>
  [spec?.affinity?.podAffinity, spec?.affinity?.podAntiAffinity].flatMap((affinity) => [
    ...(affinity?.[hard] ?? []),
    ...(affinity?.[soft]?.map(({ podAffinityTerm }) => podAffinityTerm) ?? []),
  ])

/** Adds to a new pod's selectors of other pods the values that it has for their `matchLabelKeys`. */
export const resolveLabelKeys = ({ metadata: { labels }, spec }: V1.Pod): void => {
  const all: Array<Keyed> = [...podAffinityTerms(spec), ...(spec?.topologySpreadConstraints ?? [])]
  for (const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } of all) {
    for (const [operator, keys] of Object.entries({ In: matchLabelKeys, NotIn: mismatchLabelKeys })) {
      for (const key of keys) {
        const value = entry(labels, key)
        if (labelSelector === undefined || value === undefined) continue
        ;(labelSelector.matchExpressions ??= []).push({ key, operator, values: [value] })
      }
    }
  }
}
