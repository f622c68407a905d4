import type { Container, Pod, PodSpec } from "@kubeverb/kinds/core/v1"
import { same } from "../../json.ts"
import { each } from "../checks.ts"
import { duplicate, type Errors, forbidden, notFound } from "../FieldError.ts"
import { validateContainer } from "./containers.ts"
import { containersOf } from "./resources.ts"

const unsupported = [
  "ports",
  "resources",
  "resizePolicy",
  "livenessProbe",
  "readinessProbe",
  "startupProbe",
  "lifecycle",
] as const

/** Checks the ephemeral containers in a pod's spec. */
export function* validateEphemeralContainers(path: string, spec: PodSpec): Errors {
  const targets = new Set(containersOf(spec).map(({ name }) => name))
  const names = new Set(targets)
  const volumes = new Set(spec.volumes?.map(({ name }) => name))
  for (const [field, container] of each(`${path}.ephemeralContainers`, spec.ephemeralContainers)) {
    const { name, targetContainerName: target } = container
    yield* validateContainer(field, container as Container, spec, volumes)
    if (names.has(name)) yield duplicate(`${field}.name`, name)
    names.add(name)
    if (target && !targets.has(target)) yield notFound(`${field}.targetContainerName`, target)
    const detail = "cannot be set for an Ephemeral Container"
    for (const key of unsupported) {
      if (container[key] && (key !== "resources" || !same(container[key], {})))
        yield forbidden(`${field}.${key}`, detail)
    }
    for (const [mount, volumeMount] of each(`${field}.volumeMounts`, container.volumeMounts)) {
      for (const key of ["subPath", "subPathExpr"] as const)
        if (volumeMount[key]) yield forbidden(`${mount}.${key}`, detail)
    }
  }
}

/** Checks a write to a Pod's `/ephemeralcontainers`, which may only add to them. */
export function* validateEphemeralUpdate({ spec = { containers: [] } }: Pod, old: Pod): Errors {
  yield* validateEphemeralContainers("spec", spec)
  for (const before of old.spec?.ephemeralContainers ?? []) {
    const after = spec.ephemeralContainers?.findLast(({ name }) => name === before.name)
    if (same(after, before)) continue
    const verb = after ? "changed" : "removed"
    yield forbidden(
      "spec.ephemeralContainers",
      `existing ephemeral containers ${JSON.stringify(before.name)} may not be ${verb}\n`,
    )
  }
}
