import { isRecord } from "../json.ts"
import type { Rules } from "./Rules.ts"

const under = (path: string, ...names: ReadonlyArray<string>): Array<string> => names.map((name) => `${path}.${name}`)

const requests = (path: string): Array<string> =>
  under(`${path}.devices.requests.*`, "exactly.capacity", "firstAvailable.*.capacity")

/** The fields whose feature gates are off by default, by kind. `*` is each item of a list or a map. */
const gated: Readonly<Record<string, ReadonlyArray<string>>> = {
  CSIDriver: ["spec.nodeAllocatableUpdatePeriodSeconds"],
  Deployment: ["status.terminatingReplicas"],
  DeviceClass: ["spec.extendedResourceName"],
  EndpointSlice: ["endpoints.*.deprecatedTopology"],
  HorizontalPodAutoscaler: under("spec.behavior", "scaleUp.tolerance", "scaleDown.tolerance"),
  Lease: ["spec.strategy", "spec.preferredHolder"],
  Node: ["spec.configSource", "status.config"],
  Pod: [
    "status.extendedResourceClaimStatus",
    ...["container", "initContainer", "ephemeralContainer"].map(
      (kind) => `status.${kind}Statuses.*.allocatedResourcesStatus`,
    ),
  ],
  ReplicaSet: ["status.terminatingReplicas"],
  ResourceClaim: [
    ...requests("spec"),
    ...under(
      "status.allocation.devices.results.*",
      "bindingConditions",
      "bindingFailureConditions",
      "consumedCapacity",
      "shareID",
    ),
  ],
  ResourceClaimTemplate: requests("spec.spec"),
  ResourceSlice: [
    ...under("spec", "perDeviceNodeSelection", "sharedCounters"),
    ...under("spec.devices.*", "allNodes", "allowMultipleAllocations", "bindingConditions", "bindingFailureConditions"),
    ...under(
      "spec.devices.*",
      "bindsToNode",
      "capacity.*.requestPolicy",
      "consumesCounters",
      "nodeName",
      "nodeSelector",
      "taints",
    ),
  ],
  StatefulSet: ["spec.updateStrategy.rollingUpdate.maxUnavailable"],
  VolumeAttachment: under("status", "attachError.errorCode", "detachError.errorCode"),
}

const drop = (value: unknown, [name = "", ...rest]: ReadonlyArray<string>): void => {
  if (name === "*") for (const item of Object.values(value ?? {})) drop(item, rest)
  else if (isRecord(value) && rest.length > 0) drop(value[name], rest)
  else if (isRecord(value)) delete value[name]
}

/** A kind's rules, which now also drop its gated fields from each write. Those of a pod's spec are `dropGatedFields`'s. */
export const withGatedFields = (kind: string, rules: Rules): Rules => {
  const paths = gated[kind]?.map((path) => path.split("."))
  if (!paths) return rules
  return {
    ...rules,
    prepare(object, old, cluster) {
      for (const path of paths) drop(object, path)
      return rules.prepare?.(object, old, cluster)
    },
    prepareStatus(object, old, cluster) {
      for (const path of paths) drop(object, path)
      rules.prepareStatus?.(object, old, cluster)
    },
  }
}
