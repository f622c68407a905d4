import * as Predicate from "effect/Predicate"
import { itemKey } from "./fields.ts"

const member = (key: string): string => (/^[A-Za-z]\w*$/.test(key) ? `?.${key}` : `?.[${JSON.stringify(key)}]`)

const find = (test: string): string => `?.find((each) => ${test})`

/** What is directly in a value: each part, its path as in `Fields`, and the code that leads to it. */
const partsOf = (value: unknown, path: string): Array<readonly [part: unknown, path: string, code: string]> => {
  const below = (key: unknown): string => (path ? `${path}.${String(key)}` : String(key))
  if (value instanceof Map)
    return Array.from(value, ([key, part]) => [part, below(key), `?.get(${JSON.stringify(key)})`])
  if (value instanceof Set)
    return Array.from(value, (item) => {
      const json = JSON.stringify(item)
      return [true, `${path}[${json}]`, `?.values()${find(`JSON.stringify(each) === ${JSON.stringify(json)}`)}`]
    })
  if (Array.isArray(value))
    return value.map((item, index) => {
      const key = itemKey(path, item, index)
      const byKey = find(`each${Predicate.isString(item) ? "" : ".type"} === ${JSON.stringify(key)}`)
      return [item, `${path}[${key}]`, key === String(index) ? `?.[${index}]` : byKey]
    })
  return Predicate.isObject(value) ? Object.entries(value).map(([key, part]) => [part, below(key), member(key)]) : []
}

/** For each path in a value, the code that reads it, such as `?.spec?.ports?.[0]`. A path alone does not say where its keys end. */
export const accessorsOf = (value: unknown, path = ""): Map<string, string> => {
  const accessors = new Map<string, string>()
  const visit = (parent: unknown, at: string, code: string): void => {
    accessors.set(at, code)
    for (const [part, partPath, step] of partsOf(parent, at)) visit(part, partPath, code + step)
  }
  visit(value, path, "")
  return accessors
}
