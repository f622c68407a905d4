import type { Fault } from "./Fault.ts"
import type { Journal } from "./run/Journal.ts"

/** What a simulation that passed has covered. */
export interface Report {
  /** How many runs had faults. */
  readonly runs: number
  /** How many of them stopped early, since they had rejoined a run that passed. */
  readonly rejoined: number
  /** How many requests the program makes in an undisturbed run, and how many of them are writes. */
  readonly requests: number
  readonly writes: number
  /** How many errors the program logs with no fault at all. */
  readonly errors: number
  /** How many single faults there are, and how many were tried. If that is fewer, they were a random sample. */
  readonly singleFaults: { readonly possible: number; readonly tried: number }
  /** How many runs had several faults. */
  readonly combinations: number
  /** How many faults of each kind were tried, alone or with others. */
  readonly faults: Readonly<Partial<Record<Fault["_tag"], number>>>
  /** All of this in a sentence. */
  readonly summary: string
}

/** The report on some runs, each given by its faults. */
export const makeReport = (
  plans: ReadonlyArray<ReadonlyArray<Fault>>,
  { possible, rejoined }: { readonly possible: number; readonly rejoined: number },
  { points, errors }: Pick<Journal, "points" | "errors">,
): Report => {
  const tried = plans.filter(({ length }) => length === 1).length
  const requests = points.filter(({ isOutside }) => !isOutside).length
  const writes = points.filter(({ isOutside, isWrite }) => isWrite && !isOutside).length
  const combinations = plans.length - tried
  const faults = Object.fromEntries(
    Array.from(
      Map.groupBy(plans.flat(), ({ _tag }) => _tag),
      ([tag, { length }]) => [tag, length],
    ),
  )
  const singles =
    tried < possible ? `a sample of ${tried} of the ${possible} single faults` : `all ${possible} single faults`
  const warning = errors > 0 ? ` But it logs ${errors} errors even with no fault.` : ""
  const summary = `${plans.length} runs passed: ${singles} and ${combinations} combinations, over ${requests} requests of which ${writes} write.${warning}`
  return {
    runs: plans.length,
    rejoined,
    requests,
    writes,
    errors,
    singleFaults: { possible, tried },
    combinations,
    faults,
    summary,
  }
}
