import { isDeepStrictEqual } from "node:util"
import { type KubeObject, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"

/** Which objects of a resource: a namespace, or with none all, and selectors. */
export interface Query {
  readonly namespace: string | undefined
  readonly labelText: string
  readonly labels: ReadonlyArray<Selector.LabelRequirement>
  readonly fields: ReadonlyArray<Selector.FieldRequirement>
  /** Whether `matches` gives the server's answer. If not, it leaves out some fields, and so may match more. */
  readonly isExact: boolean
  readonly matches: (object: KubeObject) => boolean
}

/** The server gives some fields of Events and Jobs other names, and reads an absent boolean or number as its zero. */
const isPlain = (plural: string, { field, value }: Selector.FieldRequirement): boolean =>
  field.startsWith("metadata.") || (plural !== "events" && plural !== "jobs" && value !== "false" && value !== "0")

export const makeQuery = (
  plural: string,
  namespace: string | undefined,
  labelText: string,
  fieldText: string,
): Result.Result<Query, string> =>
  Result.gen(function* () {
    const labels = yield* Selector.parseLabels(labelText)
    const fields = yield* Selector.parseFields(fieldText)
    const isExact = fields.every((requirement) => isPlain(plural, requirement))
    const selects = yield* Selector.matcher({ labels: labelText, fields: isExact ? fieldText : "" })
    const matches = (object: KubeObject): boolean =>
      (namespace === undefined || object.metadata.namespace === namespace) && selects(object)
    return { namespace, labelText, labels, fields, isExact, matches }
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
