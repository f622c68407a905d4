import type { CSIDriver, StorageClass } from "@kubeverb/kinds/storage/v1"
import { formatted, immutable, oneOf } from "../checks.ts"
import { forbidden, required } from "../FieldError.ts"
import { qualifiedName } from "../formats.ts"
import type { Rules } from "../Rules.ts"
import { isEmpty, same } from "../values.ts"

/** The rules of a StorageClass. */
export const storageClass: Rules<StorageClass> = {
  defaults(object) {
    object.reclaimPolicy ??= "Delete"
    object.volumeBindingMode ??= "Immediate"
  },
  *validate(object, old) {
    const { provisioner, reclaimPolicy, volumeBindingMode } = object
    if (provisioner) yield* formatted("provisioner", provisioner, () => qualifiedName(provisioner.toLowerCase()))
    else yield required("provisioner")
    yield* oneOf("reclaimPolicy", reclaimPolicy || undefined, ["Delete", "Retain"])
    yield* oneOf("volumeBindingMode", volumeBindingMode, ["Immediate", "WaitForFirstConsumer"])
    if (old === undefined) return
    for (const field of ["parameters", "provisioner", "reclaimPolicy"] as const) {
      if (!same(object[field], old[field])) yield forbidden(field, `updates to ${field} are forbidden.`)
    }
    yield* immutable("volumeBindingMode", volumeBindingMode, old.volumeBindingMode)
  },
  deleteReturnsObject: true,
}

/** The rules of a CSIDriver. */
export const csiDriver: Rules<CSIDriver> = {
  defaults({ spec }) {
    spec.attachRequired ??= true
    spec.podInfoOnMount ??= false
    spec.storageCapacity ??= false
    spec.requiresRepublish ??= false
    spec.seLinuxMount ??= false
    spec.fsGroupPolicy ??= "ReadWriteOnceWithFSType"
    if (isEmpty(spec.volumeLifecycleModes)) spec.volumeLifecycleModes = ["Persistent"]
  },
  prepare({ metadata, spec }, old) {
    // A driver has no generation until its spec first changes.
    if (old && !same(spec, old.spec)) metadata.generation = (old.metadata.generation ?? 0) + 1
  },
  *validate({ spec }, old) {
    yield* oneOf("spec.fsGroupPolicy", spec.fsGroupPolicy, ["File", "None", "ReadWriteOnceWithFSType"])
    for (const mode of spec.volumeLifecycleModes ?? []) {
      yield* oneOf("spec.volumeLifecycleModes", mode, ["Persistent", "Ephemeral"])
    }
    if (old === undefined) return
    yield* immutable("spec.attachedRequired", spec.attachRequired, old.spec.attachRequired)
    yield* immutable("spec.volumeLifecycleModes", spec.volumeLifecycleModes, old.spec.volumeLifecycleModes)
  },
  needsResourceVersion: true,
  deleteReturnsObject: true,
}
