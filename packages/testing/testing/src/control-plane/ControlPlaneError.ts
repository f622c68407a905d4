import { TaggedError } from "@kubeverb/core"

/** A program of the control plane is missing, or did not start. */
export class ControlPlaneError extends TaggedError("ControlPlaneError")<{
  readonly program: string
  readonly message: string
}> {}
