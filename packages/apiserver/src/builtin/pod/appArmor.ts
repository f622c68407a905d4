// The annotations that set a container's AppArmor profile, as they did before there was a field for it.
import type { Pod, PodSpec } from "@kubeverb/kinds/core/v1"
import { same } from "../../json.ts"
import { type Errors, invalid } from "../FieldError.ts"
import { profileOf, validateSameProfile } from "./profiles.ts"
import { containersAt, containersOf } from "./resources.ts"

type Annotations = Readonly<Record<string, string>>

/** What precedes a container's name in the key of its annotation. */
export const appArmorPrefix = "container.apparmor.security.beta.kubernetes.io/"

/** Each annotation names a container and a profile. */
export function* validateAppArmor(path: string, annotations: Annotations = {}, spec: PodSpec | undefined): Errors {
  for (const [key, value] of Object.entries(annotations).filter(([it]) => it.startsWith(appArmorPrefix))) {
    const field = `${path}[${key}]`
    const name = key.slice(appArmorPrefix.length)
    if (![...containersOf(spec), ...(spec?.ephemeralContainers ?? [])].some((it) => it.name === name))
      yield invalid(field, name, "container not found")
    if (value && !profileOf(value))
      yield invalid(field, value, `invalid AppArmor profile name: ${JSON.stringify(value)}`)
  }
}

/** Where a container has both an annotation and a profile, its own or its Pod's, they say the same. */
export function* validateAppArmorFields(
  path: string,
  annotations: Annotations = {},
  spec: PodSpec | undefined,
): Errors {
  for (const [field, { name, securityContext }] of spec?.os?.name === "windows" ? [] : containersAt(path, spec)) {
    const annotation = annotations[appArmorPrefix + name]
    if (annotation === undefined) continue
    const profile = securityContext?.appArmorProfile ?? spec?.securityContext?.appArmorProfile
    yield* validateSameProfile(`${field}.securityContext.appArmorProfile`, "apparmor", annotation, profile)
  }
}

/** Copies the annotations of a new Pod to its containers' fields. */
export const adoptAppArmor = ({ metadata, spec }: Pod): void => {
  for (const container of spec?.os?.name === "windows" ? [] : containersOf(spec)) {
    const profile = profileOf(metadata.annotations?.[appArmorPrefix + container.name])
    if (profile && !same(profile, spec?.securityContext?.appArmorProfile))
      (container.securityContext ??= {}).appArmorProfile ??= profile
  }
}

/** Warns of each annotation that says more than the fields do. */
export function* appArmorWarnings(
  path: string,
  annotations: Annotations = {},
  spec: PodSpec | undefined,
): Iterable<string> {
  for (const { name, securityContext } of containersOf(spec)) {
    const annotation = annotations[appArmorPrefix + name]
    if (
      annotation === undefined ||
      (!securityContext?.appArmorProfile &&
        spec?.securityContext?.appArmorProfile &&
        same(profileOf(annotation), spec.securityContext.appArmorProfile))
    )
      continue
    yield `${path}[${appArmorPrefix}${name}]: deprecated since v1.30; use the "appArmorProfile" field instead`
  }
}
