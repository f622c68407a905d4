/** What one document holds, and where it starts. */
export interface ParsedDocument {
  readonly value: unknown
  readonly offset: number
  /** Where the outer maps in it start, if that is known. */
  readonly offsets?: ReadonlyMap<unknown, number>
  /** Each key that a map repeats. The top-level map has the depth 1. */
  readonly duplicates?: ReadonlyArray<{ readonly key: string; readonly depth: number; readonly offset: number }>
  /** The first place where kubectl would silently drop something that was written. */
  readonly loss?: Loss | undefined
  /** Where a second document starts, if the text has one. */
  readonly nextDocument?: number | undefined
}

export interface Loss {
  readonly offset: number
  readonly problem: string
}

/** How much of the limits the documents of one text have used so far. */
export interface Usage {
  values: number
  expansion: number
}

export type Fields = Record<string, unknown>

/** The `JSON.rawJSON` of a large integer is an object too, but has no prototype. */
export const isMap = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype

const { rawJSON } = JSON as JSON & { readonly rawJSON: (text: string) => object }

/** A number, unless it is so large that a request would refuse it as rounded: then a `JSON.rawJSON`, which is sent as it is. */
export const integer = (value: bigint): unknown => {
  const size = Math.abs(Number(value))
  return size > Number.MAX_SAFE_INTEGER && size <= 2 ** 63 ? rawJSON(String(value)) : Number(value)
}

/** As `integer`, for a number that was written as a float, such as `1e18`. */
export const float = (value: number): unknown =>
  Number.isInteger(value) && Math.abs(value) < 1e21 ? integer(BigInt(String(value))) : value

/**
 * The same text in one piece. V8 keeps a string that was built by appending as a tree of its parts, at 32 bytes a part,
 * until something such as `slice` needs it whole.
 */
export const flatten = (text: string): string => ` ${text}`.slice(1)
