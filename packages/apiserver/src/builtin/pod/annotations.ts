// The annotations that the server reads on a Pod or a template, and so validates.
import type { PodSpec, Toleration } from "@kubeverb/kinds/core/v1"
import { isListOfFlat, validateEmbedded } from "../embeddedJson.ts"
import { type Errors, forbidden, invalid } from "../FieldError.ts"
import { appArmorPrefix, appArmorWarnings, validateAppArmor } from "./appArmor.ts"
import { validateTolerations } from "./scheduling.ts"
import { seccompWarnings, validateSeccomp } from "./seccomp.ts"

type Annotations = Readonly<Record<string, string>>

/** Marks a Pod as the copy of one that a kubelet runs from a file. */
export const mirrorKey = "kubernetes.io/config.mirror"

const costKey = "controller.kubernetes.io/pod-deletion-cost"
const tolerationsKey = "scheduler.alpha.kubernetes.io/tolerations"

const isInt32 = (text: string): boolean => /^(?:0|[1-9]\d*|-\d+)$/.test(text) && (Number(text) | 0) === Number(text)

/** Checks each annotation's value. */
export function* validatePodAnnotations(
  path: string,
  annotations: Annotations = {},
  spec: PodSpec | undefined,
): Errors {
  const { [mirrorKey]: mirror, [costKey]: cost } = annotations
  if (mirror !== undefined && !spec?.nodeName) {
    yield invalid(`${path}[${mirrorKey}]`, mirror, "must set spec.nodeName if mirror pod annotation is set")
  }
  yield* validateEmbedded(
    path,
    annotations,
    tolerationsKey,
    (value) => isListOfFlat(value, "tolerationSeconds"),
    (tolerations: Array<Toleration>) => validateTolerations(`${path}.${tolerationsKey}`, tolerations),
  )
  if (cost !== undefined && !isInt32(cost)) yield invalid(`${path}[${costKey}]`, cost, "must be a 32bit integer")
  yield* validateSeccomp(path, annotations)
  yield* validateAppArmor(path, annotations, spec)
}

/** The annotations that a Pod must keep as it was created with them. */
export function* validateAnnotationChange(annotations: Annotations = {}, old: Annotations = {}): Errors {
  for (const key of Object.keys({ ...old, ...annotations })) {
    const what = key === mirrorKey ? "mirror pod annotation" : key.startsWith(appArmorPrefix) && "AppArmor annotations"
    if (!what || annotations[key] === old[key]) continue
    yield forbidden(`metadata.annotations[${key}]`, `may not ${key in old ? "remove or update" : "add"} ${what}`)
  }
}

const withoutEffect = {
  "scheduler.alpha.kubernetes.io/critical-pod": 'non-functional in v1.16+; use the "priorityClassName" field instead',
  "security.alpha.kubernetes.io/sysctls": 'non-functional in v1.11+; use the "sysctls" field instead',
  "security.alpha.kubernetes.io/unsafe-sysctls": 'non-functional in v1.11+; use the "sysctls" field instead',
}

/** Warns of each annotation that a field has replaced. */
export function* annotationWarnings(
  path: string,
  annotations: Annotations = {},
  spec: PodSpec | undefined,
): Iterable<string> {
  for (const [key, advice] of Object.entries(withoutEffect)) if (key in annotations) yield `${path}[${key}]: ${advice}`
  yield* seccompWarnings(path, annotations, spec)
  yield* appArmorWarnings(path, annotations, spec)
}
