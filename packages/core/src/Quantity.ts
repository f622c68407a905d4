// Amounts such as "500m" and "1.5Gi", read and compared exactly, as the server does.
import * as Order from "effect/Order"
import * as Result from "effect/Result"
import { show } from "./internal/json.ts"

/** An amount of CPU, memory or any other resource. */
export interface Quantity {
  /** The amount in billionths, which is as fine as the server counts. It rounds a finer amount up. */
  readonly nanos: bigint
  /** How it was written: `1k`, `1Ki` or `1e3`. */
  readonly format: "DecimalSI" | "BinarySI" | "DecimalExponent"
}

const decimalSuffixes = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]
const binarySuffixes = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]
const billion = 1_000_000_000n
const maxBinary = 9_223_372_036_854_775_807_000_000_000n

/** Past this, a quantity is refused: the arithmetic on a longer or larger one would take too long. */
const maxDigits = 1000

const syntax = /^([+-]?)(\d*)(?:\.(\d*))?(?:([numkMGTPE]?)|([KMGTPE]i)|[eE]([+-]?\d+))$/

/** `keepsText` says that the server takes the text as canonical without working it out, as it does `+1` and `1.500`. */
const scan = (text: string): { readonly quantity: Quantity; readonly keepsText: boolean } | undefined => {
  const match = text === "" || text.length > maxDigits ? null : syntax.exec(text)
  if (match === null) return undefined
  const [, sign, integer = "", fraction = "", decimal = "", binary, written] = match
  const exponent = written === undefined ? (decimalSuffixes.indexOf(decimal) - 3) * 3 : Number(written)
  if (Math.abs(exponent) > maxDigits) return undefined
  const power = binarySuffixes.indexOf(binary ?? "")
  // With no digit at all it is 0, but only at the scales that the server works out in 64 bits.
  if (integer + fraction === "" && (exponent < -9 || power > 4)) return undefined
  const digits = (integer.replace(/^0+/, "") || "0") + fraction
  const scale = exponent - fraction.length
  const numerator = BigInt(digits) * 1024n ** BigInt(power) * 10n ** BigInt(Math.max(0, scale + 9))
  const denominator = 10n ** BigInt(Math.max(0, -scale - 9))
  const roundedUp = (numerator + denominator - 1n) / denominator
  const size = binary && roundedUp > maxBinary ? maxBinary : roundedUp
  return {
    quantity: {
      nanos: sign === "-" ? -size : size,
      format: binary ? "BinarySI" : written === undefined ? "DecimalSI" : "DecimalExponent",
    },
    keepsText: binary
      ? fraction === "" && digits.length + power * 3 <= 14 && BigInt(digits) % 8n !== 0n
      : digits.length <= 18 && scale >= -9 && scale % 3 === 0 && !digits.endsWith("000") && !digits.startsWith("0"),
  }
}

const malformed = (value: unknown): Result.Result<never, string> =>
  Result.fail(`${show(value)} is not a quantity, such as "500m" or "1.5Gi"`)

/** Reads a quantity, or says that the value is not one. */
export const parse = (value: string | number): Result.Result<Quantity, string> => {
  const scanned = scan(String(value).trim())
  return scanned ? Result.succeed(scanned.quantity) : malformed(value)
}

const factorOut = (amount: bigint, base: bigint): [rest: bigint, times: number] => {
  let times = 0
  for (; amount % base === 0n; amount /= base) times++
  return [amount, times]
}

/** A quantity in the shortest form that its format has, as the server writes one that it has worked out. */
export const print = ({ nanos, format }: Quantity): string => {
  if (nanos === 0n) return "0"
  if (format === "BinarySI" && nanos % billion === 0n && (nanos < 0n ? -nanos : nanos) >= 1024n * billion) {
    const [amount, power] = factorOut(nanos / billion, 1024n)
    return `${amount}${binarySuffixes[power] ?? ""}`
  }
  const [amount, power] = factorOut(nanos, 1000n)
  if (format !== "DecimalExponent") return `${amount}${decimalSuffixes[power] ?? ""}`
  return power === 3 ? `${amount}` : `${amount}e${(power - 3) * 3}`
}

/** A quantity as the server returns it once it is stored: `0.5` is `500m`, and `1024Mi` is `1Gi`. */
export const canonical = (value: string | number): Result.Result<string, string> => {
  const text = String(value).trim()
  const scanned = scan(text)
  return scanned ? Result.succeed(scanned.keepsText ? text : print(scanned.quantity)) : malformed(value)
}

/** -1, 0 or 1, as the first amount is less than, equal to or more than the second. `1Gi` equals `1024Mi`. */
export const compare: Order.Order<Quantity> = Order.mapInput(Order.BigInt, ({ nanos }) => nanos)

/** The sum of some quantities, in the format of the first that is not zero. */
export const sum = (quantities: ReadonlyArray<Quantity>): Quantity => ({
  nanos: quantities.reduce((total, { nanos }) => total + nanos, 0n),
  format: quantities.find(({ nanos }) => nanos !== 0n)?.format ?? "DecimalSI",
})

/** The amount in whole units, such as cores or bytes, as the nearest JavaScript number. */
export const toNumber = ({ nanos }: Quantity): number => Number(`${nanos}e-9`)
