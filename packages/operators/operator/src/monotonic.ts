import type * as Clock from "effect/Clock"

/** Milliseconds on a clock that never jumps. Only differences mean anything. */
export const monotonicMillis = (clock: Clock.Clock): number => Number(clock.monotonicTimeNanosUnsafe()) / 1e6
