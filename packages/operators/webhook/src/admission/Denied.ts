import { TaggedError } from "@kubeverb/core"

/** What is wrong with one field. */
export interface FieldCause {
  /** Such as `spec.replicas`. */
  readonly field: string
  readonly message: string
  /** By default `FieldValueInvalid`. */
  readonly reason?: string | undefined
}

/** A handler's refusal of a request. With causes the client gets a 422 `Invalid`, and without them a 403 `Forbidden`. */
export class Denied extends TaggedError("Denied")<{
  readonly message: string
  readonly causes?: ReadonlyArray<FieldCause> | undefined
}> {}

/** Refuses the request, with a message or with what is wrong with its fields. Yield it, return it or throw it. */
export const deny = (why: string | FieldCause | ReadonlyArray<FieldCause>): Denied => {
  if (typeof why === "string") return new Denied({ message: why })
  const causes = [why].flat()
  return new Denied({ message: causes.map(({ field, message }) => `${field}: ${message}`).join("; "), causes })
}
