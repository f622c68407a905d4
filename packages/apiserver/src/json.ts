export { deepCopy as clone } from "@kubeverb/core"

/** A JSON object. Its keys are a user's, so read it with `entry` and write it with `put`. */
export type Fields = Record<string, unknown>

/** The names that lead to a field. */
export type Path = ReadonlyArray<string>

/** Whether a value is a JSON object. */
export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value)

/** Whether a map or a list is absent or has nothing in it. */
export const isEmpty = (value: object | undefined): boolean => value === undefined || Object.keys(value).length === 0

/** The entry of a map whose keys are a user's, such as `constructor`. */
export const entry = <A>(map: Readonly<Record<string, A>> | undefined, key: string): A | undefined =>
  map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined

/** Whether two decoded values are equal. A field that is `undefined` counts as absent. */
export const same = (left: unknown, right: unknown): boolean => {
  if (left === right) return true
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null) return false
  if (Array.isArray(left) || Array.isArray(right)) {
    if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return false
    return left.every((item, index) => same(item, right[index]))
  }
  const a = left as Fields
  const b = right as Fields
  let unmatched = 0
  for (const key in a) {
    const value = a[key]
    if (value === undefined) continue
    if (value !== b[key] && !same(value, entry(b, key))) return false
    unmatched++
  }
  for (const key in b) if (b[key] !== undefined) unmatched--
  return unmatched === 0
}

/** Sets a field. Unlike an assignment, it takes `__proto__` for a name like any other. */
export const put = (object: Fields, name: string, value: unknown): void => {
  if (name !== "__proto__") object[name] = value
  else Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true })
}

/** JSON with the fields of each object in order, as the server writes it. */
export const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([left], [right]) => byText(left, right))) : inner,
  )

/** The value at a path, if there is one. */
export const at = (value: unknown, path: Path): unknown =>
  path.reduce((parent, name) => (isRecord(parent) && Object.hasOwn(parent, name) ? parent[name] : undefined), value)

/** Sets the value at a path, making the objects on the way. `undefined` removes it. */
export const putAt = (object: Fields, [name = "", ...rest]: Path, value: unknown): void => {
  if (rest.length > 0) {
    if (value !== undefined && !isRecord(at(object, [name]))) put(object, name, {})
    const child = at(object, [name])
    if (isRecord(child)) putAt(child, rest, value)
  } else if (value === undefined) delete object[name]
  else put(object, name, value)
}

/** Steps into objects and lists, as the server writes them: `spec.ports[0].name`. */
export const showPath = (steps: ReadonlyArray<string | number>): string =>
  steps.map((step, index) => (typeof step === "number" ? `[${step}]` : index === 0 ? step : `.${step}`)).join("")

/** A value as Go's `%v` prints it, which is how the server quotes it in some messages. */
export const showAsGo = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(showAsGo).join(" ")}]`
  if (!isRecord(value)) return value === null ? "<nil>" : `${value as string}`
  const names = Object.keys(value).sort()
  return `map[${names.map((name) => `${name}:${showAsGo(value[name])}`).join(" ")}]`
}

/** Orders text by its code units, as the server orders names. */
export const byText = (left: string, right: string): number => (left < right ? -1 : left > right ? 1 : 0)

/** The text at a path, or `""`. */
export const textAt = (object: unknown, ...path: Path): string => {
  const value = at(object, path)
  return typeof value === "string" ? value : ""
}

/** A list of strings as Go's `%q` prints it: `["a" "b"]`. */
export const showQuotedList = (items: ReadonlyArray<string>): string =>
  `[${items.map((item) => JSON.stringify(item)).join(" ")}]`

/** Messages as Go shows an aggregate of errors: one as it is, and several in brackets. */
export const showAggregate = (messages: ReadonlyArray<string>): string =>
  messages.length > 1 ? `[${messages.join(", ")}]` : messages.join()
