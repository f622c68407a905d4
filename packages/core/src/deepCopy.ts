import { isMap } from "./internal/FieldSet.ts"

/**
 * A copy of parsed JSON that shares nothing with it, such as of an object from an informer that you want to change. It is
 * several times quicker than `structuredClone`, but is not for a Date, a Map or any other class.
 */
export const deepCopy = <A>(value: A): A => {
  if (typeof value !== "object" || value === null) return value
  if (Array.isArray(value)) return value.map(deepCopy) as A
  // An assignment to `__proto__` sets a field only if the object has that field already.
  const copy: Record<string, unknown> = Object.hasOwn(value, "__proto__") ? { ...value } : {}
  for (const key in value) {
    // The digits of a large integer are frozen, and a copy would be an ordinary object.
    if (key === "rawJSON" && !isMap(value)) return value
    const field = value[key]
    copy[key] = typeof field === "object" ? deepCopy(field) : field
  }
  return copy as A
}
