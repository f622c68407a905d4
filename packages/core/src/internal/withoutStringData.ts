import * as Base64 from "effect/encoding/Base64"
import type { Descriptor } from "../Kind.ts"
import { isPlain, isRecord } from "./json.ts"

/**
 * The body of a write, with a Secret's `stringData` moved into its `data`. The server does that only after it has merged
 * an apply or a patch, so a key that either removed from `stringData` would stay. `null` becomes `nullAs`.
 */
export const withoutStringData = <A>({ apiVersion, kind }: Descriptor, body: A, nullAs: "" | null): A => {
  if (kind !== "Secret" || apiVersion !== "v1" || !isRecord(body)) return body
  const { stringData, data: given, ...rest } = body
  const data = given ?? {}
  // What is not plain data stays where it is, to be refused when the body is encoded.
  // In a merge patch, `data: null` removes every key before `stringData` adds its own.
  if (!isPlain(stringData) || !isPlain(data) || (given === null && nullAs === null)) return body
  const entries = Object.entries(stringData).filter(([, value]) => value !== undefined)
  // The server refuses any other value, and names the field as it was written.
  if (!entries.every(([, value]) => value === null || typeof value === "string")) return body
  const encoded = entries.map(([key, value]) => [key, typeof value === "string" ? Base64.encode(value) : nullAs])
  return { ...rest, data: { ...data, ...Object.fromEntries(encoded) } } as A
}
