import { isDeepStrictEqual } from "node:util"
import { type Kind, type KubeObject, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"

/** The selectors as they are sent. */
export interface Selectors {
  readonly labels: string
  readonly fields: string
}

/** Which objects of a resource: a namespace, or with none all, and selectors. */
export interface Query {
  readonly resource: Pick<Kind.Resource, "apiVersion" | "plural">
  readonly namespace: string | undefined
  readonly selectors: Selectors
  readonly labels: ReadonlyArray<Selector.LabelRequirement>
  readonly fields: ReadonlyArray<Selector.FieldRequirement>
  /** Whether the server would select the object, or `undefined` if only the server can tell. */
  readonly selects: (object: KubeObject) => boolean | undefined
}

const isOfMetadata = ({ field }: Selector.FieldRequirement): boolean => field.startsWith("metadata.")

/** The server reads some fields of Events and Jobs under other names, and an absent boolean or number as its zero. */
export const isPlainField = (plural: string, requirement: Selector.FieldRequirement): boolean =>
  isOfMetadata(requirement) ||
  (plural !== "events" && plural !== "jobs" && requirement.value !== "false" && requirement.value !== "0")

export const makeQuery = (
  { apiVersion, plural }: Pick<Kind.Resource, "apiVersion" | "plural">,
  namespace: string | undefined,
  selectors: Selectors,
): Result.Result<Query, string> =>
  Result.gen(function* () {
    const labels = yield* Selector.parseLabels(selectors.labels)
    const fields = yield* Selector.parseFields(selectors.fields)
    const hasFields = yield* Selector.matcher({ fields: selectors.fields })
    const isPlain = fields.every((requirement) => isPlainField(plural, requirement))
    const needsWhole = !fields.every(isOfMetadata)
    const selects = (object: KubeObject): boolean | undefined => {
      if (namespace !== undefined && object.metadata.namespace !== namespace) return false
      if (!Selector.matchesLabels(labels, object.metadata.labels)) return false
      return isPlain && (!needsWhole || object.apiVersion === apiVersion) ? hasFields(object) : undefined
    }
    return { resource: { apiVersion, plural }, namespace, selectors, labels, fields, selects }
  })

const impliesLabel = (narrow: Selector.LabelRequirement, wide: Selector.LabelRequirement): boolean => {
  if (narrow.key !== wide.key) return false
  if (narrow.operator !== "In") return isDeepStrictEqual(narrow, wide)
  return narrow.values.every((value) => Selector.matchesLabels([wide], { [wide.key]: value }))
}

/** Whether everything that `narrow` matches is sure to match `wide` too. */
export const implies = (narrow: Query, wide: Query): boolean =>
  (wide.namespace === undefined || wide.namespace === narrow.namespace) &&
  wide.labels.every((required) => narrow.labels.some((given) => impliesLabel(given, required))) &&
  wide.fields.every((required) => narrow.fields.some((given) => isDeepStrictEqual(given, required)))
