// The annotations that set a container's AppArmor profile, as they did before there was a field for it.
import type { AppArmorProfile, Pod, PodSpec } from "@kubeverb/kinds/core/v1"
import { same } from "../../json.ts"
import { type Errors, invalid } from "../FieldError.ts"
import { containersOf } from "./resources.ts"

type Annotations = Readonly<Record<string, string>>

const prefix = "container.apparmor.security.beta.kubernetes.io/"

const profileOf = (annotation = ""): AppArmorProfile | undefined => {
  if (annotation.startsWith("localhost/"))
    return { type: "Localhost", localhostProfile: annotation.slice("localhost/".length) }
  return annotation === "runtime/default"
    ? { type: "RuntimeDefault" }
    : annotation === "unconfined"
      ? { type: "Unconfined" }
      : undefined
}

/** Each annotation names a container and a profile. */
export function* validateAppArmor(path: string, annotations: Annotations = {}, spec: PodSpec | undefined): Errors {
  for (const [key, value] of Object.entries(annotations).filter(([it]) => it.startsWith(prefix))) {
    const field = `${path}[${key}]`
    const name = key.slice(prefix.length)
    if (![...containersOf(spec), ...(spec?.ephemeralContainers ?? [])].some((it) => it.name === name))
      yield invalid(field, name, "container not found")
    if (value && !profileOf(value))
      yield invalid(field, value, `invalid AppArmor profile name: ${JSON.stringify(value)}`)
  }
}

/** Copies the annotations of a new Pod to its containers' fields. */
export const adoptAppArmor = ({ metadata, spec }: Pod): void => {
  for (const container of spec?.os?.name === "windows" ? [] : containersOf(spec)) {
    const profile = profileOf(metadata.annotations?.[prefix + container.name])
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
    const annotation = annotations[prefix + name]
    if (
      annotation === undefined ||
      (!securityContext?.appArmorProfile &&
        spec?.securityContext?.appArmorProfile &&
        same(profileOf(annotation), spec.securityContext.appArmorProfile))
    )
      continue
    yield `${path}[${prefix}${name}]: deprecated since v1.30; use the "appArmorProfile" field instead`
  }
}
