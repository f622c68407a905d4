// The real server's costs leave out work that its evaluator defers or that Go does cheaply, such as adding two lists.
// So the mock also meters what it really does, in about the bytes that it allocates, and stops at a limit of its own.
import * as limits from "../limits.ts"

/** How much more the expressions of one request may do. */
export interface Meter {
  work: number
}

/** Why an evaluation that did too much has no value. */
export const costExceeded = "operation cancelled: actual cost limit exceeded"

/** An evaluation never waits, so at most one is under way. */
let current: Meter | undefined

/** A meter for a new request. */
export const makeMeter = (): Meter => ({ work: limits.celWork })

/** Runs something whose `charge`s go to this meter. */
export const metered = <A>(meter: Meter, run: () => A): A => {
  const outer = current
  current = meter
  try {
    return run()
  } finally {
    current = outer
  }
}

/** Counts work, and throws once there has been too much. */
export const charge = (work: number): void => {
  if (current && (current.work -= work) < 0) throw new RangeError(costExceeded)
}

/** The work of making or visiting one item of a list or a map. */
export const itemWork = 8
