import { TaggedError } from "@kubeverb/core"

/** A Schema that a CustomResourceDefinition cannot express, or a definition that no module can be generated from. */
export class CrdError extends TaggedError("CrdError")<{
  /** The path and what is wrong there, in one line. */
  readonly message: string
  /** Where the fault is, such as `spec.ports[].name`. */
  readonly path: string
}> {}
