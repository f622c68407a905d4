import { createHash } from "node:crypto"
import { sortedJson } from "../json.ts"

/** Ten hexadecimal digits that depend on nothing but the value, so that the same input gives the same names. */
export const hashOf = (value: unknown): string =>
  createHash("sha256").update(sortedJson(value)).digest("hex").slice(0, 10)
