// Kubernetes' functions for quantities.
import { amount, canonicalQuantity, quantityProblem } from "../../builtin/quantity.ts"
import { compare, fail, Opaque } from "../values.ts"
import { comparisons, type Overload, succeeds, traversal } from "./Overload.ts"
import { int64 } from "./standard.ts"

/** An amount in billionths, and whether the server holds it as an integer. */
type Quantity = Opaque<{ readonly nanos: bigint; readonly isInteger: boolean }>

const one = 1_000_000_000n
const make = (nanos: bigint, isInteger: boolean): Quantity => new Opaque("Quantity", { nanos, isInteger }, nanos)

/** The server goes by the spelling, so `1000m`, `1.0` and `100Ti` are no integers to it. */
const isSpeltAsInteger = (text: string): boolean => {
  const [, whole = "", fraction = "", suffix = ""] = /^[+-]?0*(\d*)\.?(\d*)(.*)$/.exec(text) ?? []
  if (suffix.endsWith("i")) return !fraction && (whole.length || 1) + 3 * " KMGTPE".indexOf(suffix.charAt(0)) <= 14
  const scale = suffix.length > 1 ? Number(suffix.slice(1)) : 3 * ("num kMGTPE".indexOf(suffix || " ") - 3)
  return scale >= fraction.length && whole.length + fraction.length <= 18
}

const quantity = (text: string): Quantity =>
  text === "" || text !== text.trim() || canonicalQuantity(text) === undefined
    ? fail(quantityProblem(text))
    : make(amount(text), isSpeltAsInteger(text))

const asInteger = ({ value }: Quantity): bigint =>
  value.isInteger ? int64(value.nanos / one) : fail("cannot convert value to integer")

const plus =
  (sign: bigint) =>
  (left: Quantity, other: Quantity | bigint): Quantity => {
    const right = typeof other === "bigint" ? make(other * one, true) : other
    if (right.value.nanos === 0n) return left
    const isInteger = right.value.isInteger && (left.value.isInteger || left.value.nanos === 0n)
    return make(left.value.nanos + sign * right.value.nanos, isInteger)
  }

/** The overloads. */
export const quantities: ReadonlyArray<Overload> = [
  ["quantity(string): Quantity", quantity, traversal],
  ["isQuantity(string): bool", succeeds(quantity), traversal],
  ["sign(Quantity): int", ({ value }: Quantity) => BigInt(compare(value.nanos, 0n))],
  ["Quantity.asInteger(): int", asInteger],
  ["Quantity.isInteger(): bool", succeeds(asInteger)],
  ["Quantity.asApproximateFloat(): double", ({ value }: Quantity) => Number(value.nanos) / 1e9],
  ["Quantity.add(T): Quantity where Quantity, int", plus(1n)],
  ["Quantity.sub(T): Quantity where Quantity, int", plus(-1n)],
  ...comparisons<Quantity>("Quantity", (a, b) => compare(a.value.nanos, b.value.nanos)),
]
