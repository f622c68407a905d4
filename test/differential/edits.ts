// What people do to a body, on purpose or by mistake. An edit changes one place in it, if it has a place that suits.
import * as fc from "fast-check"
import { isRecord, pick, type Place, places } from "./json.ts"

interface Edit {
  suits: (place: Place) => boolean
  change: (place: Place) => unknown
}

const mergeKey = (item: unknown) =>
  isRecord(item) ? ["uid", "containerPort", "port", "type", "name"].find((key) => key in item) : undefined

const isField = ({ parent }: Place) => isRecord(parent)
const isMap = ({ value }: Place) => isRecord(value)
const isList = ({ value, parent }: Place) => Array.isArray(value) && value.length > 0 && isRecord(parent)
const keyOnly = (item: any) => {
  const key = mergeKey(item)
  return key ? { [key]: item[key] } : item
}

export const nulling: Array<Edit> = [{ suits: isField, change: ({ parent, key }) => (parent[key] = null) }]

export const mistakes: Array<Edit> = [
  ...nulling,
  { suits: isField, change: ({ parent, key }) => delete parent[key] },
  { suits: isMap, change: ({ parent, key }) => (parent[key] = {}) },
  { suits: isMap, change: ({ value }) => (value.unknown = "x") },
  { suits: isList, change: ({ value }) => value.push(structuredClone(value[0])) },
  { suits: isField, change: ({ parent, key, value }) => (parent[key] = typeof value === "string" ? 7 : "seven") },
]

export const directives: Array<Edit> = [
  ...nulling,
  { suits: isMap, change: ({ value }) => (value.$patch = "replace") },
  {
    suits: isMap,
    change: ({ parent, key, value }) =>
      (parent[key] = { ...(Array.isArray(parent) && keyOnly(value)), $patch: "delete" }),
  },
  { suits: isMap, change: ({ value }) => (value.$retainKeys = Object.keys(value).toSorted()) },
  {
    suits: (place) => isList(place) && isRecord(place.value[0]),
    change: ({ value }) => value.push({ $patch: "replace" }),
  },
  { suits: isList, change: ({ parent, key, value }) => (parent[`$setElementOrder/${key}`] = value.map(keyOnly)) },
  {
    suits: isList,
    change: ({ parent, key, value }) => (delete parent[key], (parent[`$setElementOrder/${key}`] = value.map(keyOnly))),
  },
  {
    suits: (place) => isList(place) && !isRecord(place.value[0]),
    change: ({ parent, key, value }) => (delete parent[key], (parent[`$deleteFromPrimitiveList/${key}`] = value)),
  },
]

/** `body`, with one of `edits` made to it in `percent` of the cases. */
export const edited = (body: fc.Arbitrary<object>, edits: Array<Edit>, percent: number): fc.Arbitrary<any> =>
  fc
    .tuple(body, fc.noBias(fc.nat(99)), fc.constantFrom(...edits), fc.noBias(fc.nat(999)))
    .map(([original, roll, { suits, change }, index]) => {
      const copy = JSON.parse(JSON.stringify(original))
      const choices = places(copy).filter((place) => !/^\/metadata$|\$/.test(place.pointer) && suits(place))
      const place = pick(choices, index)
      if (place && roll >= 100 - percent) change(place)
      return copy
    })
