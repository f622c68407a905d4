import type { Device, ResourceSlice, ResourceSliceSpec } from "@kubeverb/kinds/resource/v1"
import { each, formatted, immutable, nonNegative, positive, present, uniqueBy } from "../checks.ts"
import { type Errors, invalid, required, wrong } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, type Format } from "../formats.ts"
import { validateNodeSelector } from "../pod/scheduling.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateDriverName } from "../storage/sources.ts"

/** `example.com/a/b`: the name of a pool of devices. */
export const poolName: Format = (name) => name.split("/").flatMap(dnsSubdomain)

/** `example.com/model`, or just `model`: the name of a device's attribute or capacity. */
export const attributeName: Format = (name) =>
  /^(?:.*\/)?[A-Za-z_]\w{0,31}$/.test(name) ? [] : ["must be a C identifier, after an optional domain"]

const version: Format = (text) =>
  /^\d+\.\d+\.\d+(?:[-+].+)?$/.test(text) ? [] : ["must be a string compatible with semver.org spec 2.0.0"]

function* validateDevice(path: string, { name, attributes = {}, capacity = {} }: Device): Errors {
  yield* formatted(`${path}.name`, name, dnsLabel)
  for (const key of Object.keys(capacity)) yield* formatted(`${path}.capacity[${key}]`, key, attributeName)
  for (const [key, attribute] of Object.entries(attributes)) {
    const field = `${path}.attributes[${key}]`
    const count = Object.keys(attribute).length
    const why = "exactly one value must be specified"
    yield* formatted(field, key, attributeName)
    if (count !== 1) yield count === 0 ? required(field, why) : invalid(field, attribute, why)
    yield* formatted(`${field}.version`, attribute.version, version)
  }
}

function* validateNodes({ nodeName, nodeSelector, allNodes }: ResourceSliceSpec): Errors {
  yield* formatted("spec.nodeName", nodeName, dnsSubdomain)
  if (allNodes === false) yield invalid("spec.allNodes", false, "must be either unset or set to true")
  if (nodeSelector) yield* validateNodeSelector("spec.nodeSelector", nodeSelector)
  if (nodeSelector && nodeSelector.nodeSelectorTerms?.length !== 1)
    yield wrong("spec.nodeSelector.nodeSelectorTerms", "must have exactly one node selector term")
  const count = [nodeName, nodeSelector, allNodes].filter(Boolean).length
  const why = "exactly one of `nodeName`, `nodeSelector`, `allNodes`, `perDeviceNodeSelection` is required"
  if (count !== 1) yield count === 0 ? required("spec", why) : wrong("spec", `${why}, but multiple fields are set`)
}

/** The rules of a ResourceSlice. */
export const resourceSlice: Rules<ResourceSlice> = {
  raisesGeneration: specChanged,
  *validate({ spec }, old) {
    yield* validateDriverName("spec.driver", spec.driver)
    yield* present("spec.pool.name", spec.pool.name, poolName)
    yield* nonNegative("spec.pool.generation", spec.pool.generation)
    yield* positive("spec.pool.resourceSliceCount", spec.pool.resourceSliceCount)
    yield* validateNodes(spec)
    yield* uniqueBy("spec.devices", spec.devices, "name")
    for (const device of each("spec.devices", spec.devices)) yield* validateDevice(...device)
    for (const key of old ? (["driver", "nodeName"] as const) : [])
      yield* immutable(`spec.${key}`, spec[key], old?.spec[key])
  },
}
