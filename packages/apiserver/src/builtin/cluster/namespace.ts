import type { Namespace } from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import { formatted } from "../checks.ts"
import { invalid } from "../FieldError.ts"
import { dnsLabel, qualifiedName } from "../formats.ts"
import { validateFinalizerDomain } from "../metadata.ts"
import type { Rules } from "../Rules.ts"

const labelWithName = ({ metadata }: Namespace): void => {
  if (metadata.name) (metadata.labels ??= {})["kubernetes.io/metadata.name"] = metadata.name
}

/** The rules of a Namespace. */
export const namespace: Rules<Namespace> = {
  name: dnsLabel,
  defaults(object) {
    labelWithName(object)
    ;(object.status ??= {}).phase ||= "Active"
  },
  prepare(object, old) {
    if (old) return void (object.spec = structuredClone(old.spec ?? {}))
    // A generated name was not yet known when the defaults were filled in.
    labelWithName(object)
    const finalizers = object.spec?.finalizers ?? []
    object.spec = { finalizers: finalizers.includes("kubernetes") ? finalizers : [...finalizers, "kubernetes"] }
    object.status = { phase: "Active" }
  },
  *validate({ spec }) {
    for (const finalizer of spec?.finalizers ?? []) {
      yield* formatted("spec.finalizers", finalizer, qualifiedName)
      yield* validateFinalizerDomain("spec.finalizers", finalizer)
    }
  },
  *validateStatus({ metadata, status }) {
    const [phase, when] = metadata.deletionTimestamp ? ["Terminating", "not empty"] : ["Active", "empty"]
    if (status?.phase !== phase) {
      yield invalid("status.Phase", status?.phase, `may only be '${phase}' if \`deletionTimestamp\` is ${when}`)
    }
  },
  deleteReturnsObject: true,
  terminate(object) {
    object.status = { ...object.status, phase: "Terminating" }
  },
  isHeld: ({ spec }) => !isEmpty(spec?.finalizers),
  fields: { "status.phase": ({ status }) => status?.phase ?? "" },
}
