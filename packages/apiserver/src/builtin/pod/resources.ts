import type * as V1 from "@kubeverb/kinds/core/v1"
import { entry } from "../../json.ts"
import { each, formatted, present, unique, uniqueBy } from "../checks.ts"
import { type Errors, forbidden, invalid, notFound, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain } from "../formats.ts"
import { amount, showAmount } from "../quantity.ts"
import { isHugePages, validateStandardName } from "../resourceNames.ts"

/** A pod's containers, its init containers included. */
export const containersOf = (spec: V1.PodSpec | undefined): Array<V1.Container> => [
  ...(spec?.containers ?? []),
  ...(spec?.initContainers ?? []),
]

const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/")

/** The amount of a resource is not negative, and is whole if the resource is a device. */
export function* validateAmount(field: string, name: string, value: string | number): Errors {
  if (amount(value) < 0n) yield invalid(field, value, "must be greater than or equal to 0")
  if (isExtended(name) && amount(value) % amount(1) !== 0n) yield invalid(field, value, "must be an integer")
}

/** Checks the name of a resource that a container can ask for. */
export function* validateResourceName(field: string, name: string): Errors {
  yield* validateStandardName(field, name)
  if (name.includes("/") || isHugePages(name) || ["cpu", "memory", "ephemeral-storage"].includes(name)) return
  yield invalid(field, name, "must be a standard resource for containers")
}

/** Checks requests and limits. */
export function* validateResources(
  field: string,
  { limits = {}, requests = {} }: V1.ResourceRequirements = {},
  validateName: typeof validateResourceName = validateResourceName,
): Errors {
  for (const [list, amounts] of Object.entries({ limits, requests })) {
    for (const [name, value] of Object.entries(amounts)) {
      yield* validateName(`${field}.${list}[${name}]`, name)
      yield* validateAmount(`${field}.${list}[${name}]`, name, value)
    }
  }
  for (const [name, request] of Object.entries(requests)) {
    const limit = entry(limits, name)
    const isExact = isExtended(name) || isHugePages(name)
    if (limit === undefined) {
      if (isExact) yield required(`${field}.limits`, "Limit must be set for non overcommitable resources")
    } else if (isExact ? amount(request) !== amount(limit) : amount(request) > amount(limit)) {
      const relation = isExact ? "equal to" : "less than or equal to"
      yield invalid(`${field}.requests`, request, `must be ${relation} ${name} limit of ${limit}`)
    }
  }
  const names = Object.keys({ ...limits, ...requests })
  if (names.some(isHugePages) && !names.includes("cpu") && !names.includes("memory")) {
    yield forbidden(field, "HugePages require cpu or memory")
  }
}

/** A container uses only the devices that its pod claims. */
export function* validateClaims(
  path: string,
  { resources }: Pick<V1.Container, "resources">,
  { resourceClaims = [] }: V1.PodSpec,
): Errors {
  yield* unique(
    path,
    resources?.claims?.map(({ name, request }) => (request ? `${name}/${request}` : name)),
  )
  for (const [field, { name, request }] of each(path, resources?.claims)) {
    yield* present(field, name)
    yield* formatted(`${field}.request`, request, dnsLabel)
    const names = resourceClaims.map((claim) => claim.name).sort()
    if (!name || names.includes(name)) continue
    const error = notFound(field, name)
    const choice = names.length > 0 ? `: ${names.join(", ")}` : " which is empty"
    yield { ...error, message: `${error.message}: must be one of the names in pod.spec.resourceClaims${choice}` }
  }
}

/** Every container of a pod, the ephemeral ones too, each with its path. */
export const containersAt = (path: string, spec: V1.PodSpec | undefined): Array<[string, V1.Container]> =>
  (["initContainers", "containers", "ephemeralContainers"] as const).flatMap((list) =>
    each<V1.Container>(`${path}.${list}`, spec?.[list]),
  )

/** What a pod's containers ask for together: all that run side by side, or the largest init container if that is more. */
export const total = (spec: V1.PodSpec, list: "limits" | "requests", name: string): string | undefined => {
  const of = ({ resources }: V1.Container): string | number | undefined => entry(resources?.[list], name)
  const sample = containersOf(spec)
    .map(of)
    .find((it) => it !== undefined)
  if (sample === undefined) return undefined
  const steps = spec.initContainers?.filter(({ restartPolicy }) => restartPolicy !== "Always") ?? []
  const running = containersOf(spec).reduce((sum, it) => (steps.includes(it) ? sum : sum + amount(of(it))), 0n)
  const peak = steps.map((it) => amount(of(it))).reduce((most, it) => (it > most ? it : most), running)
  return showAmount(peak, sample)
}

/** Checks a pod's overhead, and its claims of devices. */
export function* validatePodResources(path: string, spec: V1.PodSpec): Errors {
  const { overhead, resourceClaims } = spec
  if (overhead) yield* validateResources(`${path}.overhead`, { limits: overhead })
  yield* uniqueBy(`${path}.resourceClaims`, resourceClaims, "name")
  for (const [field, claim] of each(`${path}.resourceClaims`, resourceClaims)) {
    const sources = (["resourceClaimName", "resourceClaimTemplateName"] as const).filter(
      (key) => claim[key] !== undefined,
    )
    yield* present(`${field}.name`, claim.name, dnsLabel)
    if (sources.length > 1)
      yield invalid(field, claim, "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified")
    if (sources.length === 0)
      yield invalid(field, claim, "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`")
    for (const key of sources) yield* formatted(`${field}.${key}`, claim[key], dnsSubdomain)
  }
}

/** A pod's class of service, which follows from its requests and limits of CPU and memory. */
export const qosClass = (spec: V1.PodSpec | undefined): "BestEffort" | "Burstable" | "Guaranteed" => {
  const all = spec?.resources?.requests ? [spec.resources] : containersOf(spec).map(({ resources }) => resources)
  const pairs = all.flatMap((resources) =>
    ["cpu", "memory"].map((name) => [amount(resources?.requests?.[name]), amount(resources?.limits?.[name])] as const),
  )
  if (pairs.every(([request, limit]) => request === 0n && limit === 0n)) return "BestEffort"
  return pairs.every(([request, limit]) => limit > 0n && request === limit) ? "Guaranteed" : "Burstable"
}
