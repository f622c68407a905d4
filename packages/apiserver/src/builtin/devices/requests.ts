import type { DeviceClaim, DeviceRequest, ExactDeviceRequest } from "@kubeverb/kinds/resource/v1"
import { each, formatted, oneOf, positive, present, unique, uniqueBy } from "../checks.ts"
import { type Errors, invalid, required, wrong } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, labelValue, qualifiedName } from "../formats.ts"
import { validateConfiguration, validateDeviceSelectors } from "./deviceClass.ts"
import { attributeName } from "./resourceSlice.ts"
// What a ResourceClaim asks for.

/** Fills in the defaults of each request. */
export const defaultRequests = ({ requests = [] }: DeviceClaim = {}): void => {
  for (const request of requests.flatMap(({ exactly, firstAvailable = [] }) =>
    [exactly ?? [], firstAvailable].flat(),
  )) {
    request.allocationMode ||= "ExactCount"
    if (request.allocationMode === "ExactCount") request.count ||= 1
    for (const toleration of request.tolerations ?? []) toleration.operator ||= "Equal"
  }
}

function* validateExact(
  path: string,
  { deviceClassName, selectors, allocationMode, count, tolerations }: ExactDeviceRequest,
): Errors {
  yield* present(`${path}.deviceClassName`, deviceClassName, dnsSubdomain)
  yield* validateDeviceSelectors(`${path}.selectors`, selectors)
  yield* oneOf(`${path}.allocationMode`, allocationMode, ["All", "ExactCount"])
  if (allocationMode === "All" && count)
    yield invalid(`${path}.count`, count, "must not be specified when allocationMode is 'All'")
  else yield* positive(`${path}.count`, count)
  for (const [field, { key, operator, value, effect }] of each(`${path}.tolerations`, tolerations)) {
    yield* formatted(`${field}.key`, key, qualifiedName)
    yield* oneOf(`${field}.operator`, operator, ["Equal", "Exists"])
    yield* formatted(`${field}.value`, value, labelValue)
    yield* oneOf(`${field}.effect`, effect, ["NoExecute", "NoSchedule"])
  }
}

function* validateRequest(path: string, { name, exactly, firstAvailable }: DeviceRequest): Errors {
  const why = "exactly one of `exactly` or `firstAvailable` is required"
  yield* formatted(`${path}.name`, name, dnsLabel)
  if (!exactly && !firstAvailable) yield required(path, why)
  if (exactly && firstAvailable) yield wrong(path, `${why}, but multiple fields are set`)
  if (exactly) yield* validateExact(`${path}.exactly`, exactly)
  yield* uniqueBy(`${path}.firstAvailable`, firstAvailable, "name")
  for (const [field, option] of each(`${path}.firstAvailable`, firstAvailable)) {
    yield* formatted(`${field}.name`, option.name, dnsLabel)
    yield* validateExact(field, option)
  }
}

/** A name refers to one of a claim's requests, or to an option of one as `request/option`. */
export const validateRequestName = (field: string, name: string, { requests = [] }: DeviceClaim = {}): Errors =>
  requests.some((it) => it.name === name || it.firstAvailable?.some((option) => `${it.name}/${option.name}` === name))
    ? []
    : [
        invalid(
          field,
          name,
          "must be the name of a request in the claim or the name of a request and a subrequest separated by '/'",
        ),
      ]

/** Checks the `requests` of a constraint or a configuration. */
export function* validateRequestNames(
  path: string,
  names: ReadonlyArray<string> | undefined,
  claim: DeviceClaim | undefined,
): Errors {
  yield* unique(`${path}.requests`, names)
  for (const name of each(`${path}.requests`, names)) yield* validateRequestName(...name, claim)
}

/** Checks the `devices` of a claim's spec. */
export function* validateDeviceClaim(path: string, claim: DeviceClaim = {}): Errors {
  yield* uniqueBy(`${path}.requests`, claim.requests, "name")
  for (const request of each(`${path}.requests`, claim.requests)) yield* validateRequest(...request)
  for (const [field, constraint] of each(`${path}.constraints`, claim.constraints)) {
    const key =
      constraint.matchAttribute === undefined && constraint.distinctAttribute !== undefined
        ? "distinctAttribute"
        : "matchAttribute"
    yield* validateRequestNames(field, constraint.requests, claim)
    yield* present(`${field}.${key}`, constraint[key], (name) =>
      name.includes("/") ? attributeName(name) : ["must include a domain"],
    )
  }
  for (const [field, config] of each(`${path}.config`, claim.config)) {
    yield* validateRequestNames(field, config.requests, claim)
    yield* validateConfiguration(field, config)
  }
}
