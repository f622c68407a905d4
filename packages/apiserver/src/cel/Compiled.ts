import type { ASTNode } from "@marcbachmann/cel-js"
import type { Tree } from "./library.ts"
import { isAssignable, showType, type, type Type } from "./Type.ts"
import { CelError, fail } from "./values.ts"

/** The state of one evaluation. */
export interface Activation {
  readonly variables: Map<string, unknown>
  /** Counts work, and throws once there has been too much. */
  readonly spend: (cost: number) => void
}

/** A part of an expression that has been type-checked. */
export interface Compiled {
  readonly type: Type
  /** The most that it can cost, in the real server's units. Where the two estimates differ, this is the lower. */
  readonly cost: number
  /** Returns its value, or throws a `CelError`. */
  readonly run: (activation: Activation) => unknown
}

/** Where in an expression a part is compiled. */
export interface Scope extends Tree {
  readonly variables: ReadonlyMap<string, Type>
  /** The variables that the expression has named so far. */
  readonly used: Set<string>
  /** Whether a list may have items of several types, as the argument of `format` may. */
  readonly allowsMixedLists?: boolean
  readonly compile: (node: ASTNode, scope: Scope) => Compiled
}

/** The sum of the costs of some parts. */
export const costOf = (parts: ReadonlyArray<Compiled>): number => parts.reduce((sum, { cost }) => sum + cost, 0)

/** The size of a value on which the real server's estimate has no bound. */
export const unbounded: number = 2 ** 64

const scalars = new Set(["bool", "int", "uint", "double", "timestamp", "duration"])

/** An optional of a type. The real server loses the bound of what it holds, unless that has a fixed size. */
export const optionalOf = (held: Type): Type => ({
  ...type("optional", held),
  size: scalars.has(held.name) || held.name === "dyn" ? undefined : unbounded,
})

/** The type of an item of a list that an expression makes. The real server does not carry a missing bound into it. */
export const asItem = (item: Type): Type => (Number(item.size) >= unbounded ? { ...item, size: undefined } : item)

/** The largest size of a part's value. One that is not known counts as 0, so that no estimate is too high. */
export const maxSize = ({ type }: Compiled): number => type.size ?? (scalars.has(type.name) ? 1 : 0)

/** Refuses a part that cannot be a bool, and makes it fail if it turns out not to be one. */
export const condition = (part: Compiled): Compiled => {
  if (!isAssignable(type("bool"), part.type)) fail(`expected type 'bool' but found '${showType(part.type)}'`)
  if (part.type.name === "bool") return part
  return {
    ...part,
    run: (activation) => {
      const value = part.run(activation)
      return typeof value === "boolean" ? value : fail("no such overload")
    },
  }
}

/** `||` over some items if `decisive` is true, and `&&` if not. An error counts only if no item decides the result. */
export const shortCircuit = <A>(decisive: boolean, items: Iterable<A>, test: (item: A) => unknown): boolean => {
  let error: CelError | undefined
  for (const item of items) {
    try {
      if (test(item) === decisive) return decisive
    } catch (thrown) {
      if (!(thrown instanceof CelError)) throw thrown
      error ??= thrown
    }
  }
  if (error) throw error
  return !decisive
}
