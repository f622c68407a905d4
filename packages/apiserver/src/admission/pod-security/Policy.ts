// What a namespace's labels ask of its pods.
import type { Container, PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import { type FieldError, invalid } from "../../builtin/FieldError.ts"
import { baseline } from "./baseline.ts"
import type { Violation } from "./Check.ts"
import { restricted } from "./restricted.ts"

type Labels = Readonly<Record<string, string>> | undefined

/** A level of the Pod Security Standards, at a version such as `latest` or `v1.30`. */
export interface Policy {
  readonly level: string
  readonly version: string
}

const prefix = "pod-security.kubernetes.io/"
const levels = ["privileged", "baseline", "restricted"]
const isVersion = (text: string): boolean => /^(?:latest|v1\.(?:0|[1-9]\d*))$/.test(text)

/** Whether one policy's level is stricter than another's. */
export const isStricter = (left: Policy, right: Policy): boolean =>
  levels.indexOf(left.level) > levels.indexOf(right.level)

/** `baseline:latest`, in quotes. */
export const showPolicy = ({ level, version }: Policy): string => `"${level}:${version}"`

/** What a namespace enforces, and what it warns of: by default the same. */
export const policiesOf = (labels: Labels): { readonly enforce: Policy; readonly warn: Policy } => {
  const label = (name: string): string | undefined => labels?.[prefix + name]
  const enforce = { level: label("enforce") ?? "privileged", version: label("enforce-version") ?? "latest" }
  const level = label("warn")
  return {
    enforce,
    warn: { level: level ?? enforce.level, version: label("warn-version") ?? (level ? "latest" : enforce.version) },
  }
}

/** What is wrong with a namespace's Pod Security labels. */
export const validateLabels = (labels: Labels): Array<FieldError> =>
  ["enforce", "audit", "warn"].flatMap((mode) => {
    const check = (key: string, isValid: (value: string) => boolean, detail: string): Array<FieldError> => {
      const value = labels?.[key]
      return value === undefined || isValid(value) ? [] : [invalid(`metadata.labels[${key}]`, value, detail)]
    }
    return [
      ...check(prefix + mode, (value) => levels.includes(value), `must be one of ${levels.join(", ")}`),
      ...check(`${prefix}${mode}-version`, isVersion, `must be "latest" or "v1.x"`),
    ]
  })

/** The controls of a policy that a pod breaks. */
export const violationsOf = ({ level, version }: Policy, { metadata, spec }: PodTemplateSpec): Array<Violation> => {
  if (level === "privileged" || spec === undefined) return []
  const minor = version.startsWith("v1.") ? Number(version.slice(3)) : Infinity
  const containers = [spec.initContainers, spec.containers, spec.ephemeralContainers].flatMap((list) => list ?? [])
  const pod = { annotations: metadata?.annotations ?? {}, spec, containers: containers as Array<Container>, minor }
  return (level === "baseline" ? Object.values(baseline) : restricted(minor)).flatMap((check) => check(pod) ?? [])
}
