import type * as V1 from "@kubeverb/kinds/core/v1"
import { formatted } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { qualifiedName } from "../formats.ts"
import { amount } from "../quantity.ts"
import { entry } from "../values.ts"
import { containersOf } from "./defaults.ts"

const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/")
const isHugePages = (name: string): boolean => name.startsWith("hugepages-")

/** The amount of a resource is not negative, and is whole if the resource is a device. */
export function* validateAmount(field: string, name: string, value: string | number): Errors {
  if (amount(value) < 0n) yield invalid(field, value, "must be greater than or equal to 0")
  if (isExtended(name) && amount(value) % amount(1) !== 0n) yield invalid(field, value, "must be an integer")
}

function* validateList(path: string, list: Readonly<Record<string, string | number>>): Errors {
  for (const [name, value] of Object.entries(list)) {
    const field = `${path}[${name}]`
    yield* formatted(field, name, qualifiedName)
    if (!name.includes("/") && !isHugePages(name) && !["cpu", "memory", "ephemeral-storage"].includes(name)) {
      if (name !== "storage" && qualifiedName(name).length === 0) {
        yield invalid(field, name, "must be a standard resource type or fully qualified")
      }
      yield invalid(field, name, "must be a standard resource for containers")
    }
    yield* validateAmount(field, name, value)
  }
}

/** Checks requests and limits. */
export function* validateResources(
  field: string,
  { limits = {}, requests = {} }: V1.ResourceRequirements = {},
): Errors {
  yield* validateList(`${field}.limits`, limits)
  yield* validateList(`${field}.requests`, requests)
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

/** A pod's class of service, which follows from its requests and limits of CPU and memory. */
export const qosClass = (spec: V1.PodSpec | undefined): "BestEffort" | "Burstable" | "Guaranteed" => {
  const all = spec?.resources ? [spec.resources] : containersOf(spec).map(({ resources }) => resources)
  const pairs = all.flatMap((resources) =>
    ["cpu", "memory"].map((name) => [amount(resources?.requests?.[name]), amount(resources?.limits?.[name])] as const),
  )
  if (pairs.every(([request, limit]) => request === 0n && limit === 0n)) return "BestEffort"
  return pairs.every(([request, limit]) => limit > 0n && request === limit) ? "Guaranteed" : "Burstable"
}
