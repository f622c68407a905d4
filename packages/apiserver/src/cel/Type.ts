import { charge, itemWork } from "./work.ts"

/** The type of a CEL expression. */
export interface Type {
  /** Such as `int`, `list`, `optional` or `Quantity`. One capital letter is a type parameter. */
  readonly name: string
  /** The type of a list's items or an optional's value, or those of a map's keys and values. */
  readonly of: ReadonlyArray<Type>
  /** An object's fields. Two objects have the same type only if they share this map. */
  readonly fields?: ReadonlyMap<string, Type> | undefined
  /** The most items or bytes that a value can have, where that is known. Cost estimates use it. */
  readonly size?: number | undefined
}

/** A type, by its name and arguments. */
export const type = (name: string, ...of: ReadonlyArray<Type>): Type => ({ name, of })

/** Any type. Its uses are checked as the expression runs. */
export const dyn: Type = type("dyn")

/** The type of an object with these fields. */
export const objectType = (fields: Iterable<readonly [string, Type]>): Type => ({
  ...type("object"),
  fields: new Map(fields),
})

/** Reads types such as `map<string, list<A>>, int`. */
export const parseTypes = (text: string): Array<Type> => {
  const open: Array<Array<Type>> = [[]]
  for (const [, name, opens] of text.matchAll(/(\w+)(<)?|>/g)) {
    const of: Array<Type> = []
    if (name) open.at(-1)?.push({ name, of })
    else open.pop()
    if (opens) open.push(of)
  }
  return open[0] ?? []
}

/** A type as an error message shows it. */
export const showType = ({ name, of }: Type): string => {
  charge(25 * itemWork)
  return of.length > 0 ? `${name}(${of.map(showType).join(", ")})` : name
}

const isParameter = ({ name }: Type): boolean => name.length === 1

const neverNull = new Set(["bool", "int", "uint", "double", "string", "bytes", "list", "map", "type"])

/** Whether a value of one type may be given where another is wanted. The type parameters that it settles go in `bound`. */
export const isAssignable = (wanted: Type, given: Type, bound: Map<string, Type> = new Map()): boolean => {
  charge(itemWork)
  if (isParameter(wanted)) {
    const earlier = bound.get(wanted.name)
    if (!earlier || given.name === "dyn") bound.set(wanted.name, given)
    return !earlier || isAssignable(earlier, given)
  }
  if (wanted.name === "dyn" || given.name === "dyn") return true
  if (wanted.name === "null" || given.name === "null") return !neverNull.has(wanted.name) && !neverNull.has(given.name)
  if (wanted.name !== given.name || wanted.fields !== given.fields) return false
  return wanted.of.every((inner, index) => isAssignable(inner, given.of[index] ?? dyn, bound))
}

/** A type with its parameters filled in. */
export const substitute = (generic: Type, bound: ReadonlyMap<string, Type>): Type =>
  isParameter(generic)
    ? (bound.get(generic.name) ?? dyn)
    : { ...generic, of: generic.of.map((inner) => substitute(inner, bound)) }
