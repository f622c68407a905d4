// The annotations that set a seccomp profile, as they did before there was a field for it.
import type { PodSpec, SeccompProfile } from "@kubeverb/kinds/core/v1"
import { type Errors, invalid } from "../FieldError.ts"
import { validateRelative } from "../storage/sources.ts"
import { profileOf, validateSameProfile } from "./profiles.ts"
import { containersAt } from "./resources.ts"

type Annotations = Readonly<Record<string, string>>

const podKey = "seccomp.security.alpha.kubernetes.io/pod"
const containerPrefix = "container.seccomp.security.alpha.kubernetes.io/"

const current = (annotation: string): string => (annotation === "docker/default" ? "runtime/default" : annotation)

/** The key, the path and the field's value of the Pod's profile, and of each container's. */
const places = (path: string, spec: PodSpec | undefined): Array<[string, string, SeccompProfile | undefined]> => [
  [podKey, path, spec?.securityContext?.seccompProfile],
  ...containersAt(path, spec).map(
    ([field, { name, securityContext }]): [string, string, SeccompProfile | undefined] => [
      containerPrefix + name,
      field,
      securityContext?.seccompProfile,
    ],
  ),
]

/** Each annotation names a profile. */
export function* validateSeccomp(path: string, annotations: Annotations): Errors {
  for (const [key, value] of Object.entries(annotations)) {
    if (key !== podKey && !key.startsWith(containerPrefix)) continue
    const profile = profileOf(current(value))
    if (profile) yield* validateRelative(`${path}.${key}`, profile.localhostProfile)
    else yield invalid(`${path}.${key}`, value, "must be a valid seccomp profile")
  }
}

/** Where there is both an annotation and a field, they say the same. */
export function* validateSeccompFields(path: string, annotations: Annotations = {}, spec: PodSpec | undefined): Errors {
  for (const [key, field, profile] of places(path, spec)) {
    const annotation = annotations[key]
    if (annotation === undefined) continue
    yield* validateSameProfile(`${field}.securityContext.seccompProfile`, "seccomp", current(annotation), profile)
  }
}

/** Warns of each annotation that has no field to do its work. */
export const seccompWarnings = (path: string, annotations: Annotations, spec: PodSpec | undefined): Array<string> =>
  places("", spec)
    .filter(([key, , profile]) => key in annotations && profile === undefined)
    .map(([key]) => `${path}[${key}]: non-functional in v1.27+; use the "seccompProfile" field instead`)
