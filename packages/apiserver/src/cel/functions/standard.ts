// CEL's own operators, conversions, times and optionals.
import { parseTime } from "../../schema/scalars.ts"
import { delegate } from "../library.ts"
import { compare, equals, fail, Opaque, optional, sizeOf, typeName } from "../values.ts"
import { charge, itemWork } from "../work.ts"
import { type Cost, type Overload, traversal } from "./Overload.ts"

const shorter: Cost = (left = 0, right = 0) => traversal(Math.min(left, right))

const arithmetic = (operator: string, ...signatures: ReadonlyArray<string>): Array<Overload> => {
  const run = delegate(`a ${operator} b`)
  return signatures.map((signature) => [operator + signature, run])
}

const numbers = "(T, T): T where int, uint, double"

const orderings = Object.entries<(order: number) => boolean>({
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
}).flatMap(([operator, holds]): Array<Overload> => {
  const run = (left: unknown, right: unknown): boolean => holds(compare(left, right))
  return [
    ...["int", "uint", "double"].map((left): Overload => [
      `${operator}(${left}, T): bool where int, uint, double`,
      run,
    ]),
    [`${operator}(T, T): bool where bool, timestamp, duration`, run],
    [`${operator}(T, T): bool where string, bytes`, run, shorter],
  ]
})

/** An int, which must fit in 64 bits. */
export const int64 = (value: bigint): bigint => (BigInt.asIntN(64, value) === value ? value : fail("integer overflow"))

/** CEL's `duration`. */
export const toDuration: (text: string) => unknown = delegate("duration(a == '0' ? '0s' : a)")

const toInt = delegate("int(a)")
const toUint = delegate("uint(a)")

const toBool = (value: boolean | string): boolean => {
  if (/^(?:1|t|T|true|True|TRUE)$/.test(String(value))) return true
  return /^(?:0|f|F|false|False|FALSE)$/.test(String(value))
    ? false
    : fail("type conversion error from 'string' to 'bool'")
}

/** A double as Go's `%g` prints it: `1e+06` from a million up, and `1e-05` below 0.0001. */
export const showDouble = (value: number): string => {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf"
  const isPlain = value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6)
  return isPlain ? String(value) : value.toExponential().replace(/(?<=e[+-])\d$/, "0$&")
}

const toTimestamp = (text: string): Date =>
  Number.isNaN(parseTime(text))
    ? fail("type conversion error from 'string' to 'google.protobuf.Timestamp'")
    : new Date(text)

/** A time as CEL prints it. */
export const showTimestamp = (time: Date): string => time.toISOString().replace(/\.?0*Z$/, "Z")

const calendar = ["FullYear", "Month", "DayOfYear", "DayOfMonth", "Date", "DayOfWeek"]
const clock = ["Hours", "Minutes", "Seconds", "Milliseconds"]

const size = (value: unknown): bigint => BigInt(typeof value === "string" ? Array.from(value).length : sizeOf(value))
const sized = "int where string, bytes, list<A>, map<A, B>"
const presentValues = (list: Array<Opaque>): Array<unknown> => {
  charge(itemWork * list.length)
  return list.map(({ value }) => value).filter((it) => it !== undefined)
}
const isZero = (value: unknown): boolean =>
  !value || sizeOf(value) === 0 || value.valueOf() === 0 || value.valueOf() === 0n

/** The overloads. */
export const standard: ReadonlyArray<Overload> = [
  ["==(A, A): bool", equals, shorter],
  ["!=(A, A): bool", (left: unknown, right: unknown) => !equals(left, right), shorter],
  ["!_(bool): bool", (value: boolean) => !value],
  ["-_(int): int", (value: bigint) => int64(-value)],
  ["-_(double): double", (value: number) => -value],
  ...orderings,
  ...arithmetic("+", numbers, "(T, duration): T where timestamp, duration", "(duration, timestamp): timestamp"),
  ...arithmetic("-", numbers, "(T, duration): T where timestamp, duration", "(timestamp, timestamp): duration"),
  ...arithmetic("*", numbers),
  ...arithmetic("/", numbers),
  ...arithmetic("%", "(T, T): T where int, uint"),
  ["+(T, T): T where string, bytes", delegate("a + b"), (left = 0, right = 0) => traversal(left + right)],
  [`size(T): ${sized}`, size],
  [`T.size(): ${sized}`, size],

  ["dyn(A): dyn", (value: unknown) => value],
  ["type(A): type", (value: unknown) => new Opaque("type", typeName(value))],
  ["bool(T): bool where bool, string", toBool],
  ["bytes(T): bytes where bytes, string", delegate("bytes(a)"), traversal],
  ["double(T): double where int, uint, double, string", delegate("double(a)")],
  ["uint(T): uint where int, uint, double", toUint],
  [
    "uint(string): uint",
    (text: string) => (/^\d+$/.test(text) ? toUint(text) : fail("type conversion error from 'string' to 'uint'")),
  ],
  ["int(T): int where int, uint, double", (value: number) => int64(toInt(value.valueOf()) as bigint)],
  [
    "int(string): int",
    (text: string) => (/^[+-]?\d+$/.test(text) ? toInt(text) : fail("type conversion error from 'string' to 'int'")),
  ],
  ["int(timestamp): int", (time: Date) => BigInt(Math.floor(time.getTime() / 1000))],
  ["int(duration): int", (millis: object) => BigInt(Math.round(Number(millis) * 1e6))],
  ["string(T): string where string, bool, int, uint, bytes", delegate("string(a)")],
  ["string(double): string", showDouble],
  ["string(timestamp): string", showTimestamp],
  ["string(duration): string", (millis: object) => `${Number(millis) / 1000}s`],
  ["duration(string): duration", toDuration],
  ["duration(duration): duration", (value: unknown) => value],
  ["timestamp(string): timestamp", toTimestamp],
  ["timestamp(int): timestamp", delegate("timestamp(a)")],
  ["timestamp(timestamp): timestamp", (value: unknown) => value],
  ...[...calendar, ...clock].flatMap((part): Array<Overload> => [
    [`T.get${part}(): int where timestamp${clock.includes(part) ? ", duration" : ""}`, delegate(`a.get${part}()`)],
    [`timestamp.get${part}(string): int`, delegate(`a.get${part}(b)`)],
  ]),

  ["optional.of(A): optional<A>", optional],
  ["optional.none(): optional<A>", () => optional(undefined)],
  ["optional.ofNonZeroValue(A): optional<A>", (value: unknown) => optional(isZero(value) ? undefined : value)],
  ["optional.unwrap(list<optional<A>>): list<A>", presentValues],
  ["list<optional<A>>.unwrapOpt(): list<A>", presentValues],
  ["optional<A>.hasValue(): bool", ({ value }: Opaque) => value !== undefined],
  [
    "optional<A>.value(): A",
    ({ value }: Opaque) => (value === undefined ? fail("optional.none() dereference") : value),
  ],
  // These two are reached only for an empty optional: `call` does not run the argument otherwise.
  ["optional<A>.or(optional<A>): optional<A>", (_: Opaque, other: Opaque) => other],
  ["optional<A>.orValue(A): A", (_: Opaque, other: unknown) => other],
]
