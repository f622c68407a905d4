import type { JSONSchemaProps as Props } from "@kubeverb/kinds/apiextensions/v1"
import * as fc from "fast-check"

const time = fc
  .date({ min: new Date(0), max: new Date("2100-01-01"), noInvalidDate: true })
  .map((date) => date.toISOString())

const strings = ({ pattern, format, minLength = 0, maxLength = Infinity }: Props): fc.Arbitrary<string> => {
  if (format === "date-time") return time
  if (format === "date") return time.map((text) => text.slice(0, 10))
  return pattern === undefined
    ? fc.string({ minLength, maxLength: Math.min(maxLength, minLength + 12) })
    : fc.stringMatching(new RegExp(pattern, "u"))
}

const numbers = ({ type, minimum, maximum, multipleOf }: Props): fc.Arbitrary<number> => {
  const min = minimum ?? Math.min(maximum ?? 0, 0) - 2 ** 31
  const max = maximum ?? Math.max(min, 0) + 2 ** 31
  const step = multipleOf ?? (type === "number" ? undefined : 1)
  return step === undefined
    ? fc.double({ min, max, noNaN: true }).map((value) => value + 0)
    : fc.integer({ min: Math.ceil(min / step), max: Math.floor(max / step) }).map((count) => count * step + 0)
}

const lists = (props: Props, isPartial: boolean): fc.Arbitrary<unknown> => {
  const { minItems: minLength = 0, maxItems = Infinity, "x-kubernetes-list-map-keys": keys } = props
  const items = (props.items ?? {}) as Props
  // Server-side apply takes a list whole, unless its items have keys, and then it keeps those.
  const item = keys && isPartial ? objects(items, true, keys) : arbitrary(items, false)
  const size = { minLength, maxLength: Math.min(maxItems, minLength + 3) }
  const selector = (each: unknown): string =>
    JSON.stringify(keys?.map((key) => (each as Record<string, unknown>)[key]) ?? each)
  return keys || props["x-kubernetes-list-type"] === "set"
    ? fc.uniqueArray(item, { ...size, selector })
    : fc.array(item, size)
}

const objects = (props: Props, isPartial: boolean, kept: ReadonlyArray<string> = []): fc.Arbitrary<unknown> => {
  const { properties, required = [], additionalProperties } = props
  if (properties === undefined) {
    const values = typeof additionalProperties === "object" ? (additionalProperties as Props) : undefined
    const maxKeys = values || props["x-kubernetes-preserve-unknown-fields"] ? 3 : 0
    return fc.dictionary(fc.stringMatching(/^[a-z]{1,6}$/), arbitrary(values ?? {}, isPartial), { maxKeys })
  }
  const fields = Object.entries(properties)
  const isPresent = ([name, field]: [string, Props]): boolean =>
    isPartial ? kept.includes(name) : required.includes(name) || field.default !== undefined
  const requiredKeys = fields.filter(isPresent).map(([name]) => name)
  return fc.record(Object.fromEntries(fields.map(([name, field]) => [name, arbitrary(field, isPartial)])), {
    requiredKeys,
  })
}

const present = (props: Props, isPartial: boolean): fc.Arbitrary<unknown> => {
  const values = props.enum ?? props.allOf?.find((each) => each.enum)?.enum
  if (values) return fc.constantFrom(...values)
  if (props["x-kubernetes-int-or-string"]) return fc.oneof(numbers(props), strings(props))
  switch (props.type) {
    case "string":
      return strings(props)
    case "integer":
    case "number":
      return numbers(props)
    case "boolean":
      return fc.boolean()
    case "array":
      return lists(props, isPartial)
    case "object":
      return objects(props, isPartial)
    default:
      return fc.jsonValue({ maxDepth: 2 })
  }
}

/** Values that a CRD's schema describes, CEL rules aside. With `isPartial`, any field may be absent. */
export const arbitrary = (props: Props, isPartial: boolean): fc.Arbitrary<unknown> =>
  props.nullable ? fc.option(present(props, isPartial)) : present(props, isPartial)
