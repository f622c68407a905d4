import type {
  AllocationResult,
  DeviceClaim,
  ResourceClaim,
  ResourceClaimStatus,
  ResourceClaimTemplate,
} from "@kubeverb/kinds/resource/v1"
import {
  allFormatted,
  chosen,
  each,
  formatted,
  immutable,
  needs,
  present,
  unique,
  uniqueBy,
  validateConditions,
} from "../checks.ts"
import { type Errors, forbidden, wrong } from "../FieldError.ts"
import { cidr, dnsLabel } from "../formats.ts"
import { validateTemplateMetadata } from "../metadata.ts"
import { validateNodeSelector } from "../pod/scheduling.ts"
import type { Cluster, Rules } from "../Rules.ts"
import { validateDriverName } from "../storage/sources.ts"
import { validateConfiguration } from "./deviceClass.ts"
import { defaultRequests, validateDeviceClaim, validateRequestName, validateRequestNames } from "./requests.ts"
import { poolName } from "./resourceSlice.ts"

const adminLabel = "resource.kubernetes.io/admin-access"

function* validateAdminAccess(
  { requests }: DeviceClaim = {},
  namespace: string | undefined,
  { list }: Cluster,
): Errors {
  for (const [field, { exactly }] of each("spec.devices.requests", requests)) {
    if (!exactly?.adminAccess) continue
    if (
      list("namespaces").find(({ metadata }) => metadata.name === namespace)?.metadata.labels?.[adminLabel] === "true"
    )
      return
    yield forbidden(
      `${field}.adminAccess`,
      `admin access to devices requires the \`${adminLabel}: true\` label on the containing namespace`,
    )
  }
}

type DeviceId = Readonly<Record<"driver" | "pool" | "device", string>>

const idOf = ({ driver, pool, device }: DeviceId): string => `${driver}/${pool}/${device}`

function* validateId(field: string, { driver, pool, device }: DeviceId): Errors {
  yield* validateDriverName(`${field}.driver`, driver)
  yield* present(`${field}.pool`, pool, poolName)
  yield* formatted(`${field}.device`, device, dnsLabel)
}

function* validateAllocation(
  path: string,
  { devices, nodeSelector }: AllocationResult,
  claim: DeviceClaim | undefined,
): Errors {
  if (nodeSelector) yield* validateNodeSelector(`${path}.nodeSelector`, nodeSelector)
  for (const [field, result] of each(`${path}.devices.results`, devices?.results)) {
    yield* validateRequestName(`${field}.request`, result.request, claim)
    yield* validateId(field, result)
  }
  for (const [field, config] of each(`${path}.devices.config`, devices?.config)) {
    yield* chosen(`${field}.source`, config.source, ["FromClaim", "FromClass"])
    yield* validateRequestNames(field, config.requests, claim)
    yield* validateConfiguration(field, config)
  }
}

function* validateUse({ allocation, devices, reservedFor }: ResourceClaimStatus): Errors {
  if (reservedFor && !allocation)
    yield forbidden("status.reservedFor", "may not be specified when `allocated` is not set")
  yield* uniqueBy("status.reservedFor", reservedFor, "uid")
  for (const consumer of each("status.reservedFor", reservedFor)) yield* needs(...consumer, "resource", "name", "uid")
  yield* unique("status.devices", devices?.map(idOf), ".deviceID")
  for (const [field, device] of each("status.devices", devices)) {
    yield* validateId(field, device)
    if (!allocation?.devices?.results?.some((it) => idOf(it) === idOf(device)))
      yield wrong(field, "must be an allocated device in the claim")
    yield* validateConditions(`${field}.conditions`, device.conditions)
    yield* unique(`${field}.networkData.ips`, device.networkData?.ips)
    yield* allFormatted(`${field}.networkData.ips`, device.networkData?.ips, cidr)
  }
}

/** The rules of a ResourceClaim. */
export const resourceClaim: Rules<ResourceClaim> = {
  defaults({ spec, status }) {
    defaultRequests(spec.devices)
    for (const toleration of status?.allocation?.devices?.results?.flatMap((it) => it.tolerations ?? []) ?? [])
      toleration.operator ||= "Equal"
  },
  *validate({ metadata, spec }, old, cluster) {
    if (old) return yield* immutable("spec", spec, old.spec)
    yield* validateAdminAccess(spec.devices, metadata.namespace, cluster)
    yield* validateDeviceClaim("spec.devices", spec.devices)
  },
  *validateStatus({ spec, status = {} }, old) {
    yield* validateUse(status)
    if (!status.allocation) return
    if (old.status?.allocation) yield* immutable("status.allocation", status.allocation, old.status.allocation)
    else yield* validateAllocation("status.allocation", status.allocation, spec.devices)
  },
}

/** The rules of a ResourceClaimTemplate. */
export const resourceClaimTemplate: Rules<ResourceClaimTemplate> = {
  defaults: ({ spec }) => defaultRequests(spec.spec.devices),
  *validate({ metadata, spec }, old, cluster) {
    if (old) return yield* immutable("spec", spec, old.spec)
    yield* validateAdminAccess(spec.spec.devices, metadata.namespace, cluster)
    yield* validateTemplateMetadata("spec.metadata", spec.metadata)
    yield* validateDeviceClaim("spec.spec.devices", spec.spec.devices)
  },
}
