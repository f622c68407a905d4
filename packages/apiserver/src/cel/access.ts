// Fields and indexes: `a.b`, `a.?b`, `a[b]`, `a[?b]` and `has(a.b)`.
import { type Compiled, optionalOf } from "./Compiled.ts"
import { dyn, isAssignable, showType, type, type Type } from "./Type.ts"
import { fail, isOptional, optional } from "./values.ts"

/** The value under a key or an index, or `undefined`. A function stands for a value that is worked out when it is read. */
const lookUp = (container: unknown, key: unknown): unknown => {
  if (Array.isArray(container)) return typeof key === "string" ? fail("no such overload") : container[Number(key)]
  const found: unknown = container instanceof Map ? container.get(key) : undefined
  return typeof found === "function" ? (found as () => unknown)() : found
}

const missing = (container: unknown, key: unknown): never =>
  fail(`${Array.isArray(container) ? "index out of bounds" : "no such key"}: ${String(key)}`)

/** Whatever is read from an optional is optional too. */
const access = (target: Compiled, key: Compiled, isAsked: boolean, typeIn: (container: Type) => Type): Compiled => {
  const isChained = target.type.name === "optional"
  const found = typeIn(isChained ? (target.type.of[0] ?? dyn) : target.type)
  return {
    type: isAsked ? optionalOf(found) : isChained ? type("optional", found) : found,
    cost: target.cost + key.cost + (target.type.name === "dyn" ? 0 : 1),
    run: (activation) => {
      const container = target.run(activation)
      const name = key.run(activation)
      activation.spend(1)
      if (isOptional(container)) return optional(lookUp(container.value, name))
      const value = lookUp(container, name)
      return isAsked ? optional(value) : value === undefined ? missing(container, name) : value
    },
  }
}

/** Compiles `target.name`, or `target.?name`. */
export const select = (target: Compiled, name: string, isAsked: boolean): Compiled =>
  access(target, { type: type("string"), cost: 0, run: () => name }, isAsked, (container) => {
    if (container.fields) return container.fields.get(name) ?? fail(`undefined field '${name}'`)
    if (container.name === "map" || container.name === "dyn") return container.of[1] ?? dyn
    return fail(`type '${showType(container)}' does not support field selection`)
  })

/** Compiles `target[key]`, or `target[?key]`. */
export const index = (target: Compiled, key: Compiled, isAsked: boolean): Compiled =>
  access(target, key, isAsked, (container) => {
    const { name, of } = container
    const wanted = name === "list" ? type("int") : name === "map" ? of[0] : name === "dyn" ? dyn : undefined
    if (wanted && isAssignable(wanted, key.type)) return of.at(-1) ?? dyn
    return fail(`found no matching overload for '_[_]' applied to '(${showType(container)}, ${showType(key.type)})'`)
  })

/** Compiles `has(target.name)`. */
export const has = (target: Compiled, name: string): Compiled => {
  const { run } = select(target, name, true)
  return {
    type: type("bool"),
    cost: target.cost,
    run: (activation) => (run(activation) as { value: unknown }).value !== undefined,
  }
}
