import { type Compiled, costOf, maxSize, optionalOf, unbounded } from "./Compiled.ts"
import { type Declared, overloadsOf } from "./functions/index.ts"
import { dyn, isAssignable, showType, substitute, type Type } from "./Type.ts"
import { fail, isOptional, lengthOf, sizeOf, typeName } from "./values.ts"
import { charge, itemWork } from "./work.ts"

const takes = ({ parameters }: Declared, values: ReadonlyArray<unknown>): boolean =>
  parameters.every(({ name }, at) => name.length === 1 || name === typeName(values[at]))

const keepsSize = new Set([".lowerAscii", ".upperAscii", ".trim", ".substring", ".split"])

/** The real server sets no bound on what these give, so it refuses a rule that loops over it or adds it to a string. */
const losesBound = new Set([".format", ".orValue", ".value", "type"])

/** It also knows no size of these types, and so no cost of their `!=`. */
const unsized = new Set(["CIDR", "IP", "Quantity", "Semver"])

const resultSize = (name: string, args: ReadonlyArray<Compiled>): number | undefined => {
  const sizes = args.map(maxSize)
  if (name === "string") return ["bytes", "dyn"].includes(args[0]?.type.name ?? "") ? undefined : unbounded
  if (losesBound.has(name)) return unbounded
  if (name === "+") return (sizes[0] ?? 0) + (sizes[1] ?? 0)
  return keepsSize.has(name) && sizes.length < 3 ? sizes[0] : undefined
}

/** Compiles a call of an operator, a function or a method, whose receiver is its first argument. */
export const call = (name: string, args: ReadonlyArray<Compiled>): Compiled => {
  const shown = name.replace(/^\./, "").replace(/^[^\w]+$/, "_$&_")
  const results: Array<Type> = []
  const candidates = (overloadsOf(name) ?? fail(`undeclared reference to '${shown}' (in container '')`)).filter(
    (it) => {
      const bound = new Map<string, Type>()
      const fits =
        it.parameters.length === args.length &&
        args.every(({ type }, at) => isAssignable(it.parameters[at] ?? dyn, type, bound))
      return fits && results.push(substitute(it.result, bound))
    },
  )
  const [result] = results
  if (!result) {
    return fail(
      `found no matching overload for '${shown}' applied to '(${args.map(({ type }) => showType(type)).join(", ")})'`,
    )
  }
  const sizes = args.map(maxSize)
  const isSized = ["string", "bytes", "list", "map", "type"].includes(result.name)
  const sized =
    result.name === "optional"
      ? optionalOf(result.of[0] ?? dyn)
      : { ...result, size: isSized ? resultSize(name, args) : undefined }
  const isUnsized = name === "!=" && args.every(({ type }) => unsized.has(type.name))
  const isLazy = name === ".or" || name === ".orValue"
  return {
    type: results.every((it) => it.name === result.name) ? sized : dyn,
    cost: isUnsized ? unbounded : costOf(args) + Math.min(...candidates.map(({ cost }) => cost(...sizes))),
    run: (activation) => {
      const values: Array<unknown> = []
      for (const arg of args) {
        const [first] = values
        if (isLazy && isOptional(first) && first.value !== undefined) return name === ".or" ? first : first.value
        values.push(arg.run(activation))
      }
      const overload = candidates.find((it) => takes(it, values)) ?? fail("no such overload")
      activation.spend(overload.cost(...values.map(sizeOf)))
      // A call reads the text that it is given, and makes its result. One that does more charges for that itself.
      for (const given of values) charge(1 + lengthOf(given))
      const value = overload.run(...(values as Array<never>))
      if (!values.includes(value)) charge(Array.isArray(value) ? itemWork * value.length : lengthOf(value))
      return value
    },
  }
}
