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

/** Whether an update changes `spec`: what raises the generation of most kinds. */
export const specChanged = (object: { readonly spec?: unknown }, old: { readonly spec?: unknown }): boolean =>
  !same(object.spec, old.spec)
