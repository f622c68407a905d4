import type * as V1 from "@kubeverb/kinds/core/v1"
import { each, formatted, oneOf, present } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { dataKey, dnsSubdomain, qualifiedName, variableName } from "../formats.ts"

const variableFields = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
]

const podFields = new Set([
  ...variableFields,
  "metadata.annotations",
  "metadata.labels",
  "spec.restartPolicy",
  "spec.schedulerName",
  "status.phase",
])

const resources = ["limits", "requests"].flatMap((list) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${list}.${name}`),
)

/** Checks a reference to a field of the pod. */
export function* validateFieldRef(
  field: string,
  ref: V1.ObjectFieldSelector,
  supported: ReadonlyArray<string>,
): Errors {
  const { apiVersion, fieldPath } = ref
  const [, map, key = ""] = /^metadata\.(annotations|labels)\['(.*)'\]$/s.exec(fieldPath) ?? []
  const unconverted = (why: string): Errors => [
    invalid(`${field}.fieldPath`, fieldPath, `error converting fieldPath: ${why}`),
  ]
  if (!fieldPath) yield required(`${field}.fieldPath`)
  else if (apiVersion !== "v1") yield* unconverted(`unsupported pod version: ${apiVersion}`)
  else if (map) yield* formatted(field, key, () => qualifiedName(map === "labels" ? key : key.toLowerCase()))
  else if (podFields.has(fieldPath)) yield* oneOf(`${field}.fieldPath`, fieldPath, supported)
  else if (fieldPath !== "spec.host") yield* unconverted(`field label not supported: ${fieldPath}`)
}

/** Checks a reference to a container's request or limit. */
export function* validateResourceRef(field: string, { resource }: V1.ResourceFieldSelector): Errors {
  if (!resource) yield required(`${field}.resource`)
  else if (!/^(?:limits|requests)\.hugepages-/.test(resource)) yield* oneOf(`${field}.resource`, resource, resources)
}

function* validateValueFrom(field: string, source: V1.EnvVarSource, value: string | undefined): Errors {
  if (source.fieldRef) yield* validateFieldRef(`${field}.fieldRef`, source.fieldRef, variableFields)
  if (source.resourceFieldRef) yield* validateResourceRef(`${field}.resourceFieldRef`, source.resourceFieldRef)
  for (const key of ["configMapKeyRef", "secretKeyRef"] as const) {
    const ref = source[key]
    if (ref === undefined) continue
    yield* formatted(`${field}.${key}.name`, ref.name ?? "", dnsSubdomain)
    yield* present(`${field}.${key}.key`, ref.key, dataKey)
  }
  const count = Object.keys(source).length
  if (count === 0) {
    yield invalid(field, "", "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`")
  } else if (value) yield invalid(field, "", "may not be specified when `value` is not empty")
  else if (count > 1) yield invalid(field, "", "may not have more than one field specified at a time")
}

/** Checks a container's `env` and `envFrom`. */
export function* validateEnvironment(path: string, { env, envFrom }: V1.Container): Errors {
  for (const [field, { name, value, valueFrom }] of each(`${path}.env`, env)) {
    yield* present(`${field}.name`, name, variableName)
    if (valueFrom) yield* validateValueFrom(`${field}.valueFrom`, valueFrom, value)
  }
  for (const [field, source] of each(`${path}.envFrom`, envFrom)) {
    yield* formatted(`${field}.prefix`, source.prefix, variableName)
    const keys = (["configMapRef", "secretRef"] as const).filter((key) => source[key])
    for (const key of keys) yield* present(`${field}.${key}.name`, source[key]?.name, dnsSubdomain)
    if (keys.length === 0) yield invalid(`${path}.envFrom`, "", "must specify one of: `configMapRef` or `secretRef`")
    if (keys.length > 1) yield invalid(`${path}.envFrom`, "", "may not have more than one field specified at a time")
  }
}
