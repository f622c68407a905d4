import * as Cause from "effect/Cause"

/** The queue's own timeout, which a handler's `Effect.timeout` must not be counted as. */
export class TimedOut extends Cause.TimeoutError {}
