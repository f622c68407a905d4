import type { CSIDriver, StorageClass } from "@kubeverb/kinds/storage/v1"
import { isEmpty, same } from "../../json.ts"
import { between, each, formatted, immutable, oneOf, repeats, unique, uniqueBy } from "../checks.ts"
import { duplicate, type Errors, forbidden, required } from "../FieldError.ts"
import { qualifiedName } from "../formats.ts"
import type { Rules } from "../Rules.ts"

function* validateTopologies({ allowedTopologies }: StorageClass): Errors {
  const isRepeat = repeats()
  for (const [term, { matchLabelExpressions: expressions }] of each("allowedTopologies", allowedTopologies)) {
    const path = `${term}.matchLabelExpressions`
    if (!expressions || isRepeat(JSON.stringify(expressions))) yield duplicate(path, "")
    yield* uniqueBy(path, expressions, "key")
    for (const [field, { key, values }] of each(path, expressions)) {
      yield* formatted(`${field}.key`, key, qualifiedName)
      yield* values?.length ? unique(`${field}.values`, values) : [required(`${field}.values`)]
    }
  }
}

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
    yield* validateTopologies(object)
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
    yield* uniqueBy("spec.tokenRequests", spec.tokenRequests, "audience")
    for (const [field, { expirationSeconds }] of each("spec.tokenRequests", spec.tokenRequests))
      yield* between(`${field}.expirationSeconds`, expirationSeconds, 600, 2 ** 32)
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
