// Compares a body, as JSON would write it, with a stored object, without writing it.
export type Fields = Readonly<Record<string, unknown>>

/** A Map or a Date is not. The transport refuses the one and converts the other, so neither is judged here. */
export const isPlain = (value: unknown): value is Fields => {
  const prototype: unknown = typeof value === "object" && value !== null && Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null
}

export const fieldOf = (object: Fields, name: string): unknown =>
  Object.hasOwn(object, name) ? object[name] : undefined

/** The fields that JSON would write. */
export const namesOf = (object: Fields): Array<string> => {
  const names: Array<string> = []
  for (const name in object) if (object[name] !== undefined) names.push(name)
  return names
}

/** Whether two values are certain to be the same JSON. An integer past 2^53 has been rounded, so it never is. */
export const isSameJson = (left: unknown, right: unknown): boolean => {
  if (typeof left === "number") return left === right && Math.abs(left) <= Number.MAX_SAFE_INTEGER
  if (typeof left !== "object" || left === null) return left === right
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && right.every((item, at) => isSameJson(left[at], item))
  }
  if (!isPlain(left) || !isPlain(right)) return false
  const names = namesOf(left)
  return names.length === namesOf(right).length && names.every((name) => isSameJson(left[name], fieldOf(right, name)))
}
