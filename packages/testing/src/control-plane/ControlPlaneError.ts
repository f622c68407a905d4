import * as Data from "effect/Data"

/** A program of the control plane is missing, or did not start. */
export class ControlPlaneError extends Data.TaggedError("ControlPlaneError")<{
  readonly program: string
  readonly message: string
}> {}
