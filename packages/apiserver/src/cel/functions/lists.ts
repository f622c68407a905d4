// Lists, maps and sets.
import { delegate } from "../library.ts"
import { compare, equals, fail, includes, optional, unordered } from "../values.ts"
import { charge, itemWork } from "../work.ts"
import type { Cost, Overload } from "./Overload.ts"

type List = ReadonlyArray<unknown>

const ordered = "where int, uint, double, bool, duration, timestamp, string, bytes"
const linear: Cost = (size = 0) => size
const product: Cost = (left = 0, right = 0) => 1 + left * right
const add = delegate("a + b")

const extreme = (name: string, sign: number): Overload => [
  `list<T>.${name}(): T ${ordered}`,
  (list: List) =>
    list.length === 0
      ? fail(`${name} called on empty list`)
      : list.reduce((best, it) => (compare(it, best) === sign ? it : best)),
  linear,
]

/** Adding to a set or to a keyed list replaces the items that it already has. */
const concat = (left: List, right: List): List => {
  const identity = unordered.get(left)
  charge(itemWork * (left.length + right.length))
  if (!identity) return left.concat(right)
  const merged = [...left]
  for (const item of right) {
    const index = merged.findIndex((it) => equals(identity(it), identity(item)))
    merged[index < 0 ? merged.length : index] = item
  }
  unordered.set(merged, identity)
  return merged
}

const sumOf = ([type, zero]: [string, string]): Overload => {
  const ofEmpty = delegate(zero)
  const run = (list: List): unknown => (list.length > 0 ? list.reduce((sum, it) => add(sum, it)) : ofEmpty(null))
  return [`list<${type}>.sum(): ${type}`, run, linear]
}

const containsAll = (list: List, items: List): boolean => items.every((item) => includes(list, item))

/** The overloads. */
export const lists: ReadonlyArray<Overload> = [
  ["+(list<A>, list<A>): list<A>", concat],
  ["in(A, list<A>): bool", (item: unknown, list: List) => includes(list, item), (_, size = 0) => size],
  ["in(A, map<A, B>): bool", (key: unknown, map: Map<unknown, unknown>) => map.has(key)],
  ["list<A>.first(): optional<A>", (list: List) => optional(list[0])],
  ["list<A>.last(): optional<A>", (list: List) => optional(list.at(-1))],
  ["list<A>.indexOf(A): int", (list: List, item: unknown) => BigInt(list.findIndex((it) => equals(it, item))), linear],
  [
    "list<A>.lastIndexOf(A): int",
    (list: List, item: unknown) => BigInt(list.findLastIndex((it) => equals(it, item))),
    linear,
  ],
  [
    `list<T>.isSorted(): bool ${ordered}`,
    (list: List) => list.every((it, at) => at === 0 || compare(list[at - 1], it) <= 0),
    linear,
  ],
  ...Object.entries({ int: "0", uint: "0u", double: "0.0", duration: "duration('0s')" }).map(sumOf),
  extreme("min", -1),
  extreme("max", 1),
  ["sets.contains(list<A>, list<A>): bool", containsAll, product],
  [
    "sets.equivalent(list<A>, list<A>): bool",
    (a: List, b: List) => containsAll(a, b) && containsAll(b, a),
    (a, b) => 2 * product(a, b) - 1,
  ],
  ["sets.intersects(list<A>, list<A>): bool", (a: List, b: List) => a.some((item) => includes(b, item)), product],
]
