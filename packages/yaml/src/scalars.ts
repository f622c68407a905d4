// kubectl's dialect has YAML 1.1's booleans and octals, but keeps `12:30` and dates as text, and reads `0o644` and `1e3`.
import { float, integer } from "./values.ts"

/** An integer is a `bigint` here, and a float a `number`, since the two make different keys. */
export type Scalar = string | boolean | null | bigint | number

const spelledAs = (value: Scalar, spellings: string): Array<[string, Scalar]> =>
  spellings.split(" ").map((spelling) => [spelling, value])

const words = new Map([
  ...spelledAs(true, "y Y yes Yes YES true True TRUE on On ON"),
  ...spelledAs(false, "n N no No NO false False FALSE off Off OFF"),
  ...spelledAs(null, " ~ null Null NULL"),
  ...spelledAs(Number.NaN, ".nan .NaN .NAN"),
  ...spelledAs(Infinity, ".inf .Inf .INF +.inf +.Inf +.INF"),
  ...spelledAs(-Infinity, "-.inf -.Inf -.INF"),
])

const integerForm = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d{0,19})$/i
const floatForm = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i

const readInteger = (digits: string): bigint | undefined => {
  const [, sign, body] = integerForm.exec(digits.replace(/^0b([-+])/, "$10b")) ?? []
  if (body === undefined) return undefined
  const size = BigInt(body.replace(/^0(?=\d)/, "0o"))
  const fits = sign === "" ? size < 2n ** 64n : size < 2n ** 63n + (sign === "-" ? 1n : 0n)
  return fits ? (sign === "-" ? -size : size) : undefined
}

/** What a scalar with no quotes and no tag means. */
export const resolvePlain = (text: string): Scalar => {
  const word = words.get(text)
  if (word !== undefined) return word
  if (!/^[-+.\d]/.test(text)) return text
  const digits = text.replace(text.startsWith(".") ? /(?<=\d)_(?=\d)/g : /_/g, "")
  return readInteger(digits) ?? (floatForm.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text)
}

/** What a scalar with a tag means, or `undefined` if it is not what its tag says. An unknown tag makes it text. */
export const resolveTagged = (tag: string, text: string): Scalar | undefined => {
  const plain = resolvePlain(text)
  switch (tag.replace("tag:yaml.org,2002:", "!!")) {
    case "!!null":
      return plain === null ? plain : undefined
    case "!!bool":
      return typeof plain === "boolean" ? plain : undefined
    case "!!int":
      return typeof plain === "bigint" ? plain : undefined
    case "!!float":
      return typeof plain === "bigint" || typeof plain === "number" ? Number(plain) : undefined
    case "!!binary": {
      const decoded = Buffer.from(text, "base64").toString()
      return Buffer.from(decoded).toString("base64") === text.replaceAll("\n", "") ? decoded : undefined
    }
    default:
      return text
  }
}

/** The scalar as a JSON value, or `undefined` if JSON has no such number. */
export const asValue = (scalar: Scalar): unknown => {
  if (typeof scalar === "bigint") return integer(scalar)
  if (typeof scalar === "number") return Number.isFinite(scalar) ? float(scalar + 0) : undefined
  return scalar
}

/** kubectl writes a float key as the shortest text of a 32-bit float, in Go's `%g` form. */
const floatKey = (value: number): string => {
  const single = Math.fround(value)
  if (!Number.isFinite(single)) return Number.isNaN(single) ? ".nan" : single > 0 ? ".inf" : "-.inf"
  let digits = 0
  while (Math.fround(Number(single.toExponential(digits))) !== single) digits++
  const [mantissa, exponent = ""] = single.toExponential(digits).split("e")
  return Number(exponent) < -4 || Number(exponent) >= 6
    ? `${mantissa}e${exponent.slice(0, 1)}${exponent.slice(1).padStart(2, "0")}`
    : String(Number(`${mantissa}e${exponent}`))
}

/** The scalar as the key of a JSON object. */
export const asKey = (scalar: NonNullable<Scalar>): string =>
  typeof scalar === "number" ? floatKey(scalar) : String(scalar)
