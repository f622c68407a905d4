// What the annotations for seccomp and for AppArmor have in common.
import type { AppArmorProfile as Profile } from "@kubeverb/kinds/core/v1"
import { type Errors, forbidden } from "../FieldError.ts"

/** The profile that an annotation names, if it names one. */
export const profileOf = (annotation = ""): Profile | undefined => {
  if (annotation.startsWith("localhost/")) {
    return { type: "Localhost", localhostProfile: annotation.slice("localhost/".length) }
  }
  if (annotation === "runtime/default") return { type: "RuntimeDefault" }
  return annotation === "unconfined" ? { type: "Unconfined" } : undefined
}

/** A field, if it is set, names the same profile as an annotation. */
export function* validateSameProfile(
  field: string,
  what: string,
  annotation: string,
  set: Profile | undefined,
): Errors {
  if (set === undefined) return
  const named = profileOf(annotation)
  if (named?.type !== set.type) yield forbidden(`${field}.type`, `${what} type in annotation and field must match`)
  else if (named.type === "Localhost" && named.localhostProfile !== set.localhostProfile) {
    yield forbidden(`${field}.localhostProfile`, `${what} profile in annotation and field must match`)
  }
}
