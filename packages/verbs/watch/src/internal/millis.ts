import * as Duration from "effect/Duration"
import * as Option from "effect/Option"

/** A duration in milliseconds, or NaN if it is none. */
export const millis = (input: Duration.Input): number =>
  Option.match(Duration.fromInput(input), { onNone: () => NaN, onSome: Duration.toMillis })
