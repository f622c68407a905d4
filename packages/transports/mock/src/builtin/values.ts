type Fields = Readonly<Record<string, unknown>>

/** Whether a map or a list is absent or has nothing in it. */
export const isEmpty = (value: object | undefined): boolean => value === undefined || Object.keys(value).length === 0

/** The entry of a map whose keys are a user's, such as `constructor`. */
export const entry = <A>(map: Readonly<Record<string, A>> | undefined, key: string): A | undefined =>
  map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined

/** Whether two decoded values are equal. A field that is `undefined` counts as absent. */
export const same = (left: unknown, right: unknown): boolean => {
  if (left === right) return true
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null) return false
  if (Array.isArray(left) !== Array.isArray(right)) return false
  const [a, b] = [left as Fields, right as Fields]
  for (const key in a) if (!same(a[key], entry(b, key))) return false
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false
  return true
}

/** Whether an update changes `spec`: what raises the generation of most kinds. */
export const specChanged = (object: { readonly spec?: unknown }, old: { readonly spec?: unknown }): boolean =>
  !same(object.spec, old.spec)
