// The methods that bind variables, such as `list.all(item, item > 0)` and `map.all(key, value, key != value)`.
import type { ASTNode } from "@marcbachmann/cel-js"
import {
  type Activation,
  asItem,
  type Compiled,
  condition,
  costOf,
  maxSize,
  type Scope,
  shortCircuit,
} from "./Compiled.ts"
import { dyn, showType, type, type Type } from "./Type.ts"
import { fail, isOptional, optional, sizeOf } from "./values.ts"
import { charge, itemWork } from "./work.ts"

type Entry = readonly [key: unknown, value: unknown]

interface Macro {
  /** How many variables it binds, by the number of its arguments. */
  readonly variables: Readonly<Record<number, number>>
  /** What one iteration of its loop costs, beyond its expressions. */
  readonly overhead: number
  /** The type of its result, given those of its last expression and of an iteration's key and value. One with none returns a bool. */
  readonly type?: (body: Type, key: Type, value: Type) => Type
  readonly run: (entries: Array<Entry>, body: (entry: Entry) => unknown) => unknown
}

const existsOne: Macro = {
  variables: { 2: 1, 3: 2 },
  overhead: 2,
  run: (entries, body) => entries.filter(body).length === 1,
}
const toList: Omit<Macro, "variables"> = {
  overhead: 12,
  type: (body) => type("list", body),
  run: (entries, body) => entries.map(body),
}

const mergeMaps = (maps: ReadonlyArray<unknown>): Map<unknown, unknown> => {
  for (const map of maps) charge(4 * itemWork * sizeOf(map))
  const entries = maps.flatMap((map) => (map instanceof Map ? [...map] : fail("no such overload")))
  const merged = new Map(entries)
  return merged.size === entries.length ? merged : fail("insert failed: key already exists")
}

const macros: ReadonlyMap<string, Macro> = new Map(
  Object.entries<Macro>({
    all: { variables: { 2: 1, 3: 2 }, overhead: 3, run: (entries, body) => shortCircuit(false, entries, body) },
    exists: { variables: { 2: 1, 3: 2 }, overhead: 4, run: (entries, body) => shortCircuit(true, entries, body) },
    exists_one: existsOne,
    existsOne: { ...existsOne, variables: { 3: 2 } },
    filter: {
      variables: { 2: 1 },
      overhead: 13,
      type: (_, __, value) => type("list", value),
      run: (entries, body) => entries.filter(body).map(([, value]) => value),
    },
    map: { ...toList, variables: { 2: 1, 3: 1 } },
    transformList: { ...toList, variables: { 3: 2, 4: 2 } },
    transformMap: {
      variables: { 3: 2, 4: 2 },
      overhead: 2,
      type: (body, key) => type("map", key, body),
      run: (entries, body) => new Map(entries.map((it) => [it[0], body(it)])),
    },
    transformMapEntry: {
      variables: { 3: 2, 4: 2 },
      overhead: 2,
      type: (body) => body,
      run: (entries, body) => mergeMaps(entries.map(body)),
    },
  }),
)

const nameOf = (node: ASTNode): string => (node.op === "id" ? node.args : fail("argument must be a simple name"))

const declare = (scope: Scope, names: ReadonlyArray<string>, types: ReadonlyArray<Type>): Scope => ({
  ...scope,
  variables: new Map([...scope.variables, ...names.map((name, at) => [name, types[at] ?? dyn] as const)]),
})

const nested = ({ variables, spend }: Activation): Activation => ({ variables: new Map(variables), spend })

const entriesOf = (range: unknown, isPair: boolean): Array<Entry> => {
  charge(4 * itemWork * sizeOf(range))
  if (Array.isArray(range)) return range.map((item, at) => [BigInt(at), item])
  if (!(range instanceof Map)) return fail("no such overload")
  return isPair ? [...range] : [...range.keys()].map((key) => [key, key])
}

const loop = (macro: Macro, range: Compiled, names: Array<string>, nodes: Array<ASTNode>, scope: Scope): Compiled => {
  const { name, of } = range.type
  if (!["list", "map", "dyn"].includes(name)) {
    fail(
      `expression of type '${showType(range.type)}' cannot be range of a comprehension (must be list, map, or dynamic)`,
    )
  }
  const isPair = names.length === 2
  const key = name === "list" ? type("int") : (of[0] ?? dyn)
  const value = (isPair ? of.at(-1) : of[0]) ?? dyn
  const parts = nodes.map((node) => scope.compile(node, declare(scope, names, isPair ? [key, value] : [value])))
  const last = parts.at(-1) as Compiled
  const body = macro.type && macro !== macros.get("filter") ? last : condition(last)
  const filter = parts.length > 1 ? condition(parts[0] as Compiled) : undefined
  return {
    type: macro.type ? { ...macro.type(asItem(body.type), key, value), size: range.type.size } : type("bool"),
    cost: range.cost + 1 + maxSize(range) * (macro.overhead + costOf(parts)),
    run: (outer) => {
      const entries = entriesOf(range.run(outer), isPair)
      const inner = nested(outer)
      const iteration =
        (part: Compiled) =>
        (entry: Entry): unknown => {
          inner.spend(1)
          inner.variables.set(names[0] as string, entry[0]).set(names.at(-1) as string, entry[1])
          return part.run(inner)
        }
      return macro.run(filter ? entries.filter(iteration(filter)) : entries, iteration(body))
    },
  }
}

const mapOptional = (target: Compiled, name: string, node: ASTNode, isFlat: boolean, scope: Scope): Compiled => {
  const body = scope.compile(node, declare(scope, [name], target.type.of))
  return {
    type: isFlat ? body.type : type("optional", body.type),
    cost: target.cost + body.cost,
    run: (outer) => {
      const given = target.run(outer)
      const inner = nested(outer)
      if (!isOptional(given)) return fail("no such overload")
      if (given.value === undefined) return given
      inner.variables.set(name, given.value)
      return isFlat ? body.run(inner) : optional(body.run(inner))
    },
  }
}

/** Compiles a call of a method, if that is a macro. */
export const expandMacro = (
  method: string,
  receiver: Compiled,
  args: Array<ASTNode>,
  scope: Scope,
): Compiled | undefined => {
  const [first, second] = args
  if ((method === "optMap" || method === "optFlatMap") && first && second) {
    return mapOptional(receiver, nameOf(first), second, method === "optFlatMap", scope)
  }
  const macro = macros.get(method)
  const count = macro?.variables[args.length]
  return macro && count ? loop(macro, receiver, args.slice(0, count).map(nameOf), args.slice(count), scope) : undefined
}
