import { TaggedError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"

/** Why an operator, or one of its parts, cannot run. Match it with `Effect.catchReason("OperatorError", tag, …)`. */
export type OperatorReason =
  /** An option makes no sense. */
  | { readonly _tag: "InvalidOption" }
  /** The server does not serve a kind that is watched: its CRD is not installed. */
  | { readonly _tag: "MissingKind" }
  /** The operator may not watch one of its kinds, or use its Lease or its certificate's Secret. */
  | { readonly _tag: "MissingPermission" }
  /** The webhooks have no usable certificate to start with. */
  | { readonly _tag: "NoCertificate" }
  /** A port could not be opened. */
  | { readonly _tag: "CannotListen" }
  /** From a test's `idle`: an object's reconciles keep failing. */
  | { readonly _tag: "ReconcileFailed" }

/** A failure that retrying cannot mend. The message says what to change, install or grant. */
export class OperatorError extends TaggedError("OperatorError")<{
  readonly reason: OperatorReason
  readonly message: string
  readonly cause?: unknown
}> {}

export const invalidOption = (message: string): OperatorError =>
  new OperatorError({ reason: { _tag: "InvalidOption" }, message })

/** The value of an option that passed its `Check`. */
export const checked = <A>(result: Result.Result<A, string>): Effect.Effect<A, OperatorError> =>
  Effect.fromResult(Result.mapError(result, invalidOption))
