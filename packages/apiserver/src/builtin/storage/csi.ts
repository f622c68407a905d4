// The kinds through which CSI drivers and the cluster talk, apart from CSIDriver.
import type { CSINode, CSIStorageCapacity, VolumeAttachment, VolumeAttributesClass } from "@kubeverb/kinds/storage/v1"
import { isEmpty, same } from "../../json.ts"
import { each, formatted, immutable, nonNegative, present, repeats } from "../checks.ts"
import { duplicate, forbidden, required } from "../FieldError.ts"
import { dnsSubdomain, qualifiedName } from "../formats.ts"
import { addFinalizer } from "../metadata.ts"
import { validateAmount } from "../pod/resources.ts"
import type { Rules } from "../Rules.ts"
import { validateSelector } from "../selectors.ts"
import { validateDriverName } from "./sources.ts"

/** The rules of a CSINode. */
export const csiNode: Rules<CSINode> = {
  *validate({ spec }) {
    const isRepeat = repeats()
    for (const [field, { name, nodeID, allocatable, topologyKeys }] of each("spec.drivers", spec.drivers)) {
      yield* validateDriverName(`${field}.name`, name)
      if (isRepeat(name)) yield duplicate(`${field}.name`, name)
      yield* present(`${field}.nodeID`, nodeID)
      yield* nonNegative(`${field}.allocatable.count`, allocatable?.count)
      const isRepeatKey = repeats()
      for (const key of topologyKeys ?? []) {
        yield* present(field, key)
        if (isRepeatKey(key)) yield duplicate(field, key)
        yield* formatted(field, key, qualifiedName)
      }
    }
  },
}

/** The rules of a CSIStorageCapacity. */
export const csiStorageCapacity: Rules<CSIStorageCapacity> = {
  *validate({ nodeTopology, storageClassName, capacity = 0 }, old) {
    yield* validateSelector("nodeTopology", nodeTopology)
    yield* formatted("storageClassName", storageClassName, dnsSubdomain)
    yield* validateAmount("capacity", "storage", capacity)
    if (old) yield* immutable("nodeTopology", nodeTopology, old.nodeTopology)
    if (old) yield* immutable("storageClassName", storageClassName, old.storageClassName)
  },
}

/** The rules of a VolumeAttachment. */
export const volumeAttachment: Rules<VolumeAttachment> = {
  *validate({ spec }, old) {
    const { inlineVolumeSpec, persistentVolumeName: name } = spec.source
    const why = "must specify exactly one of inlineVolumeSpec and persistentVolumeName"
    yield* validateDriverName("spec.attacher", spec.attacher)
    yield* formatted("spec.nodeName", spec.nodeName, dnsSubdomain)
    if (inlineVolumeSpec && name !== undefined) yield forbidden("spec.source", why)
    else if (name === "")
      yield required("spec.source.persistentVolumeName", "must specify non empty persistentVolumeName")
    else if (!inlineVolumeSpec && !name) yield required("spec.source", why)
    yield* formatted("spec.source.persistentVolumeName", name, dnsSubdomain)
    if (old) yield* immutable("spec", spec, old.spec)
  },
}

/** The rules of a VolumeAttributesClass. */
export const volumeAttributesClass: Rules<VolumeAttributesClass> = {
  admit(object, old) {
    if (old === undefined) addFinalizer(object, "kubernetes.io/vac-protection")
  },
  *validate(object, old) {
    yield* present("driverName", object.driverName, (name) => qualifiedName(name.toLowerCase()))
    if (isEmpty(object.parameters)) yield required("parameters", "must contain at least one key/value pair")
    for (const field of old ? (["driverName", "parameters"] as const) : []) {
      if (!same(object[field], old?.[field])) yield forbidden(field, `updates to ${field} are forbidden.`)
    }
  },
}
