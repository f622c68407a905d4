import { TaggedError } from "@kubeverb/core"
import type { Fault } from "./Fault.ts"
import type { Difference } from "./state/Expected.ts"

/** Why a simulation failed. Match it with `Effect.catchReason("SimulationError", tag, …)`. */
export type SimulationReason =
  /** Once the faults had ended and it had settled after `step` steps, the cluster differed from the expected state. */
  | { readonly _tag: "Diverged"; readonly step: number; readonly differences: ReadonlyArray<Difference> }
  /** The program kept changing objects, kept failing, or never paused. */
  | { readonly _tag: "NeverSettled"; readonly detail: string }
  | { readonly _tag: "InvariantBroken"; readonly detail: string }
  /** A step failed, although the cluster had settled. Steps count from 1. */
  | { readonly _tag: "StepFailed"; readonly step: number; readonly detail: string }
  /** Something waited on real I/O or a real timer, which virtual time cannot wait for. */
  | { readonly _tag: "NotSimulated"; readonly detail: string }
  /** Two runs with the same seed differed. */
  | { readonly _tag: "NotRepeatable"; readonly detail: string }
  /** An option makes no sense, or the cluster or the outside system cannot be built. */
  | { readonly _tag: "InvalidOption"; readonly detail: string }

/** What `simulate` fails with. Its message has the faults, what went wrong, a timeline and how to replay the run. */
export class SimulationError extends TaggedError("SimulationError")<{
  readonly reason: SimulationReason
  readonly message: string
  /** The fewest faults that still show the failure. */
  readonly faults: ReadonlyArray<Fault>
  /** The option `replay` that runs exactly this run again. */
  readonly replay: string
  /** The program's logs in this run. */
  readonly logs: ReadonlyArray<string>
}> {}
