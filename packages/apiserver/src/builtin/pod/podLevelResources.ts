// `spec.resources`: the requests and limits of a pod as a whole.
import type * as V1 from "@kubeverb/kinds/core/v1"
import { entry } from "../../json.ts"
import { type Errors, forbidden, invalid, notSupported } from "../FieldError.ts"
import { amount } from "../quantity.ts"
import { isHugePages, validateStandardName } from "../resourceNames.ts"
import { containersOf, total, validateClaims, validateResources } from "./resources.ts"

function* validateName(field: string, name: string): Errors {
  const errors = [...validateStandardName(field, name)]
  if (errors.length > 0) yield* errors
  else if (name !== "cpu" && name !== "memory" && !isHugePages(name))
    yield notSupported(field, name, ["cpu", "hugepages-", "memory"])
}

/** Checks them, also against those of the containers. */
export function* validatePodLevelResources(path: string, spec: V1.PodSpec): Errors {
  const { resources } = spec
  if (!resources) return
  if (spec.os?.name === "windows") return yield forbidden(path, "may not be set for a windows pod")
  yield* validateResources(path, resources, validateName)
  yield* validateClaims(`${path}.claims`, spec, spec)
  if (resources.claims) yield forbidden(`${path}.claims`, "claims may not be set for Resources at pod-level")
  for (const list of ["requests", "limits"] as const) {
    for (const [name, value] of Object.entries(resources[list] ?? {})) {
      const sum = list === "requests" || isHugePages(name) ? total(spec, list, name) : undefined
      if (sum && amount(sum) > amount(value))
        yield invalid(
          `${path}.${list}[${name}]`,
          value,
          `must be greater than or equal to aggregate container ${list} of ${sum}`,
        )
    }
  }
  for (const [index, container] of (spec.containers ?? []).entries()) {
    for (const [name, limit] of Object.entries(container.resources?.limits ?? {})) {
      const ofPod = entry(resources.limits, name)
      if (ofPod !== undefined && amount(limit) > amount(ofPod))
        yield invalid(
          `${path}.containers[${index}][${name}].limits`,
          limit,
          `must be less than or equal to pod limits of ${ofPod}`,
        )
    }
  }
}

/**
 * A pod that sets any resource gets its containers' limits of huge pages. One with limits requests what its containers
 * do, or else those limits.
 */
export const defaultPodLevelResources = (spec: V1.PodSpec): void => {
  const { resources } = spec
  if (!resources?.limits && !resources?.requests) return
  const hugePages = containersOf(spec).flatMap((it) => Object.keys(it.resources?.limits ?? {}).filter(isHugePages))
  for (const name of hugePages) {
    const limit = total(spec, "limits", name)
    if (limit !== undefined && entry(resources.requests, name) === undefined) (resources.limits ??= {})[name] ??= limit
  }
  const { limits } = resources
  if (!limits) return
  for (const name of ["cpu", "memory", ...Object.keys(limits).filter(isHugePages)]) {
    const request = isHugePages(name) ? limits[name] : (total(spec, "requests", name) ?? limits[name])
    if (request !== undefined) (resources.requests ??= {})[name] ??= request
  }
}
