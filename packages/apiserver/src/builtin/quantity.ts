// Quantities in decoded objects, which are known to be well formed.
import { Quantity } from "@kubeverb/core"
import * as Result from "effect/Result"

const zero: Quantity = { nanos: 0n, format: "DecimalSI" }

/** A quantity as a number and a format. An absent one is 0. */
export const parseQuantity = (value: string | number | undefined): Quantity =>
  value === undefined ? zero : Result.getOrElse(Quantity.parse(value), () => zero)

/** A quantity as the server writes it back (`0.5` is `500m`, `1024Mi` is `1Gi`), or `undefined` if it is not one. */
export const canonicalQuantity = (value: string | number): string | undefined =>
  Result.getOrUndefined(Quantity.canonical(value))

/** Why `canonicalQuantity` refused a value, in the server's words. */
export const quantityProblem = (value: string | number): string =>
  /^[+-]?\d*(?:\.\d*)?[eEinumkKMGTP]+[-+]?\d*$/.test(String(value).trim())
    ? "unable to parse quantity's suffix"
    : "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"

/** The amount of a quantity in billionths, for comparing. An absent one is 0. */
export const amount = (value: string | number | undefined): bigint => parseQuantity(value).nanos

/** An amount in billionths as a quantity, in the format of another. */
export const showAmount = (nanos: bigint, like: string | number): string =>
  Quantity.print({ ...parseQuantity(like), nanos })

/** The sum of two quantities. */
export const addQuantities = (left: string | number, right: string | number): string =>
  Quantity.print(Quantity.sum([parseQuantity(left), parseQuantity(right)]))

/** Rounds each of a list of resources up to thousandths, as the server's defaulting does. */
export const roundResources = (resources: Record<string, string | number> = {}): void => {
  const milli = 1_000_000n
  for (const [name, value] of Object.entries(resources)) {
    const nanos = amount(value)
    if (nanos % milli !== 0n) resources[name] = showAmount((nanos / milli + (nanos < 0n ? -1n : 1n)) * milli, value)
  }
}

/** Warns if one of a list of resources, which is counted in bytes, is not whole. */
export const fractionalBytes = (
  path: string,
  list: Readonly<Record<string, string | number>> | undefined,
  name: string,
): Array<string> =>
  list?.[name] === undefined || amount(list[name]) % amount(1) === 0n
    ? []
    : [`${path}[${name}]: fractional byte value "${list[name]}" is invalid, must be an integer`]
