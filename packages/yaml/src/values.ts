/** What one document holds, and where it starts. */
export interface ParsedDocument {
  readonly value: unknown
  readonly offset: number
  /** Where the outer maps in it start, if that is known. */
  readonly offsets?: ReadonlyMap<unknown, number>
  /** Each key that a map repeats. The top-level map has the depth 1. */
  readonly duplicates?: ReadonlyArray<{ readonly key: string; readonly depth: number; readonly offset: number }>
  /** Where a second document starts, if the text has one. */
  readonly nextDocument?: number | undefined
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

/** A number, unless that would change the digits of an int64: then a `JSON.rawJSON`, which is sent as it is. */
export const integer = (value: bigint): unknown =>
  BigInt.asIntN(64, value) !== value || String(Number(value)) === String(value) ? Number(value) : rawJSON(String(value))

/**
 * The same text in one piece. V8 keeps a string that was built by appending as a tree of its parts, at 32 bytes a part,
 * until something such as `slice` needs it whole.
 */
export const flatten = (text: string): string => ` ${text}`.slice(1)
