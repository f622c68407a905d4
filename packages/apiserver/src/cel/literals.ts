// Constants, lists and maps that an expression spells out.
import type { ASTNode } from "@marcbachmann/cel-js"
import { type Activation, asItem, type Compiled, costOf, type Scope } from "./Compiled.ts"
import { dyn, isAssignable, showType, type, type Type } from "./Type.ts"
import { fail, type Opaque, sizeOf, typeName } from "./values.ts"
import { charge, itemWork } from "./work.ts"

/** Compiles a constant. */
export const constant = (value: unknown): Compiled => ({
  type: { ...type(typeName(value)), size: sizeOf(value) },
  cost: 0,
  run: () => value,
})

/** The one type of the items of a literal. */
const commonType = (parts: ReadonlyArray<Compiled>, { allowsMixedLists }: Scope): Type => {
  const first = parts[0]?.type ?? dyn
  const other = parts.find((it) => !isAssignable(first, it.type) || (first.name === "dyn") !== (it.type.name === "dyn"))
  if (!other) return asItem(first)
  return allowsMixedLists ? dyn : fail(`expected type '${showType(first)}' but found '${showType(other.type)}'`)
}

/** An entry that is marked with `?` returns `undefined` if it is empty. */
const entry = (marked: ASTNode, node: ASTNode, scope: Scope): Compiled => {
  const part = scope.compile(node, scope)
  if (!scope.isOptionalEntry(marked)) return part
  if (!isAssignable(type("optional", dyn), part.type))
    fail(`expected type 'optional' but found '${showType(part.type)}'`)
  return { ...part, type: part.type.of[0] ?? dyn, run: (activation) => (part.run(activation) as Opaque).value }
}

const runAll = (parts: ReadonlyArray<Compiled>, activation: Activation): Array<unknown> => {
  activation.spend(Math.ceil(parts.length / 10))
  charge(itemWork * (8 + parts.length))
  return parts.map(({ run }) => run(activation))
}

/** Compiles `[a, ?b]`. */
export const listLiteral = (nodes: ReadonlyArray<ASTNode>, scope: Scope): Compiled => {
  const items = nodes.map((node) => entry(node, node, scope))
  return {
    type: { ...type("list", commonType(items, scope)), size: items.length },
    cost: 10 + costOf(items),
    run: (activation) => runAll(items, activation).filter((item) => item !== undefined),
  }
}

/** Compiles `{a: b, ?c: d}`. */
export const mapLiteral = (pairs: ReadonlyArray<[ASTNode, ASTNode]>, scope: Scope): Compiled => {
  const keys = pairs.map(([key]) => scope.compile(key, scope))
  const values = pairs.map(([key, value]) => entry(key, value, scope))
  return {
    type: { ...type("map", commonType(keys, scope), commonType(values, scope)), size: pairs.length },
    cost: 30 + costOf(keys) + costOf(values),
    run: (activation) => {
      const names = runAll(keys, activation)
      return new Map(
        runAll(values, activation).flatMap((value, at) => (value === undefined ? [] : [[names[at], value]])),
      )
    },
  }
}
