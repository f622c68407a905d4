import { nesting } from "./limits.ts"

/** Why a value with too many levels is refused. */
export const tooDeep: string = `exceeded max depth: the mock takes ${nesting} levels`

/** Whether a value has more levels than the rest of the mock can walk without overflowing the stack. */
export const isTooDeep = (value: unknown, levels: number = nesting): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1)))
