// CEL's values. An int is a bigint, a double a number, a timestamp a Date, and a map or an object a Map.
// A uint and a duration are the library's classes.
import { charge, itemWork } from "./work.ts"

/** Why an expression does not compile, or what went wrong as it ran. It is no `Error`, since `||` may catch thousands. */
export class CelError {
  readonly message: string

  constructor(message: string) {
    this.message = message
  }
}

/** Throws a `CelError`. */
export const fail = (message: string): never => {
  throw new CelError(message)
}

/** A value that only its own functions can look into, such as a Quantity. Two of a type are equal if their keys are. */
export class Opaque<A = unknown> {
  readonly type: string
  readonly value: A
  readonly key: unknown

  constructor(type: string, value: A, key: unknown = value) {
    this.type = type
    this.value = value
    this.key = key
  }
}

/** An optional, which is empty for `undefined`. */
export const optional = (value: unknown): Opaque => new Opaque("optional", value)

/** Whether a value is an optional. */
export const isOptional = (value: unknown): value is Opaque => value instanceof Opaque && value.type === "optional"

/** The lists that are sets or keyed lists, each with what identifies an item. Their order does not count. */
export const unordered: WeakMap<ReadonlyArray<unknown>, (item: unknown) => unknown> = new WeakMap()

const primitives: Readonly<Record<string, string>> = {
  bigint: "int",
  number: "double",
  boolean: "bool",
  string: "string",
}

/** The name of a value's type. */
export const typeName = (value: unknown): string => {
  if (typeof value !== "object") return primitives[typeof value] ?? "null"
  if (value === null) return "null"
  if (value instanceof Opaque) return value.type
  if (Array.isArray(value)) return "list"
  if (value instanceof Map) return "map"
  if (value instanceof Uint8Array) return "bytes"
  if (value instanceof Date) return "timestamp"
  return "nanos" in value ? "duration" : "uint"
}

/** The length of a string or of bytes, and 0 for any other value. */
export const lengthOf = (value: unknown): number =>
  typeof value === "string" || value instanceof Uint8Array ? value.length : 0

const isNumeric = (name: string): boolean => name === "int" || name === "uint" || name === "double"

/** Orders two numbers, or two other scalars of one type. */
export const compare = (left: unknown, right: unknown): number => {
  charge(lengthOf(left) + lengthOf(right))
  if (left instanceof Uint8Array) return Buffer.compare(left, right as Uint8Array)
  // By code point, where `<` would go by UTF-16 unit.
  if (typeof left === "string") return Buffer.compare(Buffer.from(left), Buffer.from(right as string))
  const a = left as number
  const b = right as number
  return a < b ? -1 : a > b ? 1 : a >= b ? 0 : fail("NaN values cannot be ordered")
}

/** CEL's `==`. */
export const equals = (left: unknown, right: unknown): boolean => {
  charge(1 + Math.min(lengthOf(left), lengthOf(right)) / itemWork)
  if (left === right) return true
  const name = typeName(left)
  const other = typeName(right)
  if (name !== other && !(isNumeric(name) && isNumeric(other))) return false
  if (name === "string") return false
  if (left instanceof Opaque) return equals(left.key, (right as Opaque).key)
  if (Array.isArray(left) && Array.isArray(right)) {
    if (left.length !== right.length) return false
    if (unordered.has(left)) return right.every((item) => includes(left, item))
    return left.every((item, index) => equals(item, right[index]))
  }
  if (left instanceof Map && right instanceof Map) {
    charge(itemWork * left.size)
    return left.size === right.size && [...left].every(([key, item]) => right.has(key) && equals(item, right.get(key)))
  }
  return name !== "null" && !Number.isNaN(left) && !Number.isNaN(right) && compare(left, right) === 0
}

/** CEL's `in`, for a list. */
export const includes = (list: ReadonlyArray<unknown>, wanted: unknown): boolean =>
  list.some((item) => equals(item, wanted))

/** How many items or bytes a value has. Any other value counts as 1. */
export const sizeOf = (value: unknown): number => {
  if (value instanceof Map) return value.size
  return typeof value === "string" || Array.isArray(value) || value instanceof Uint8Array ? value.length : 1
}
