import * as Predicate from "effect/Predicate"

export type Path = ReadonlyArray<string | number>

/** One field of an example, varied. */
export interface Change {
  /** Such as `spec.tls.port`. */
  readonly field: string
  /** Where `value` goes. That is above the field if the example lacks the field's parent. */
  readonly path: Path
  /** With none, what is there is removed. */
  readonly value?: unknown
  /**
   * A schema often admits more than makes sense. `"text"`: a string was made up. `"shape"`: an object or a list was, or
   * the field lies so deep that it may be part of a built-in type, whose rules a CRD does not repeat.
   */
  readonly doubt?: "text" | "shape" | undefined
}

export const setAt = (holder: unknown, [key, ...rest]: Path, value: unknown): unknown => {
  if (key === undefined) return value
  if (Array.isArray(holder)) return holder.with(Number(key), setAt(holder[Number(key)], rest, value))
  const fields = Predicate.isObject(holder) ? holder : {}
  const changed = { ...fields, [key]: setAt(fields[key], rest, value) }
  return Object.fromEntries(Object.entries(changed).filter(([, each]) => each !== undefined))
}

export const withChanges = <A>(object: A, changes: ReadonlyArray<Change>): A =>
  changes.reduce<unknown>((result, { path, value }) => setAt(result, path, value), object) as A

/** Whether one change would undo the other, or need what the other removes. */
export const overlap = (one: Change, other: Change): boolean =>
  one.path.every((key, index) => index >= other.path.length || other.path[index] === key)

/** Every string in a value. */
export const stringsIn = (value: unknown): Array<string> =>
  Predicate.isString(value) ? [value] : Predicate.isObjectKeyword(value) ? Object.values(value).flatMap(stringsIn) : []
