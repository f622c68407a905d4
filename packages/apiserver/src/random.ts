import type { Random } from "effect/Random"

/** A whole number from 0 up to, but not including, `size`. */
export const randomInt = (random: Random, size: number): number => Math.floor(random.nextDoubleUnsafe() * size)

/** A version 4 UUID. */
export const randomUid = (random: Random): string => {
  // Four hexadecimal digits, of which `fixed` gives the bits above `size`.
  const hex = (size = 0x1_0000, fixed = 0): string => (0x1_0000 + fixed + randomInt(random, size)).toString(16).slice(1)
  return `${hex()}${hex()}-${hex()}-${hex(0x1000, 0x4000)}-${hex(0x4000, 0x8000)}-${hex()}${hex()}${hex()}`
}
