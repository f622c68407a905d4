import { TaggedError } from "@kubeverb/core"
import type { Fault } from "./Fault.ts"
import type { Difference } from "./state/Expected.ts"

/** Why a simulation failed. Match it with `Effect.catchReason("SimulationError", tag, …)`. */
export type SimulationReason =
  /** Once the faults had ended and it had settled after `step` steps, the cluster differed from the expected state. */
  | { readonly _tag: "Diverged"; readonly step: number; readonly differences: ReadonlyArray<Difference> }
  /** Under faults a claim, a volume, a Namespace, a CRD or a generated value of a Secret was destroyed and made anew. */
  | { readonly _tag: "DataLost"; readonly detail: string }
  | { readonly _tag: "ChangedByRestart"; readonly step: number; readonly differences: ReadonlyArray<Difference> }
  /** Of `explore`: an edit settled in another state than creating the edited object does. */
  | { readonly _tag: "HistoryMatters"; readonly differences: ReadonlyArray<Difference> }
  /** Of `explore`: a child that was deleted or changed stayed so. */
  | { readonly _tag: "DriftNotRepaired"; readonly differences: ReadonlyArray<Difference> }
  /** Of `explore`: an object settled in another state beside a second one than it does alone. */
  | { readonly _tag: "Collision"; readonly differences: ReadonlyArray<Difference> }
  /** Of `explore`: a deletion never finished, or after an edit left more behind than it does without. */
  | { readonly _tag: "DeletionIncomplete"; readonly differences: ReadonlyArray<Difference> }
  /** The program did nothing about any step, so every run would have passed. */
  | { readonly _tag: "NoEffect"; readonly detail: string }
  /** The program kept changing objects, kept failing, or never paused. */
  | { readonly _tag: "NeverSettled"; readonly detail: string }
  | { readonly _tag: "InvariantBroken"; readonly detail: string }
  /** A step failed, although the cluster had settled. Steps count from 1. */
  | { readonly _tag: "StepFailed"; readonly step: number; readonly detail: string }
  /** Something waited on real I/O, which virtual time cannot wait for. */
  | { readonly _tag: "NotSimulated"; readonly detail: string }
  /** Two runs with the same seed differed. */
  | { readonly _tag: "NotRepeatable"; readonly detail: string }
  /** An option makes no sense, or the cluster or the outside system cannot be built. */
  | { readonly _tag: "InvalidOption"; readonly detail: string }

/** One thing that is wrong. */
export interface Finding {
  readonly reason: SimulationReason
  /** What went wrong, the faults, a timeline and how to replay the run. */
  readonly message: string
  /** The fewest faults that still show the failure. */
  readonly faults: ReadonlyArray<Fault>
  /** The option `replay` that runs exactly this run again. */
  readonly replay: string
  /** The program's logs in this run. */
  readonly logs: ReadonlyArray<string>
}

/** What `simulate` and `explore` fail with. Its message explains every finding, and its other fields are the first one's. */
export class SimulationError extends TaggedError("SimulationError")<
  Finding & { readonly findings: ReadonlyArray<Finding> }
> {}
