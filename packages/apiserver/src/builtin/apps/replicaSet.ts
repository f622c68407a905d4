import type { ReplicaSet, ReplicaSetStatus } from "@kubeverb/kinds/apps/v1"
import type { ReplicationController } from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import { immutable } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { defaultPodSpec, dropGatedFields } from "../pod/defaults.ts"
import * as Template from "../pod/template.ts"
import { workloadWarnings } from "../pod/warnings.ts"
import { type Rules, specChanged } from "../Rules.ts"

const parts = ["fullyLabeledReplicas", "readyReplicas", "availableReplicas"] as const

function* validateStatus({ status }: { readonly status?: Omit<ReplicaSetStatus, "conditions"> }): Errors {
  yield* Template.validateCounts("status", status, ["replicas", ...parts, "observedGeneration"])
  yield* Template.validateParts(status, parts, "replicas")
  yield* Template.validateParts(status, ["availableReplicas"], "readyReplicas", "readyReplicas")
}

/** The rules of a ReplicaSet. */
export const replicaSet: Rules<ReplicaSet> = {
  defaults({ spec }) {
    if (spec) spec.replicas ??= 1
    defaultPodSpec(spec?.template?.spec)
  },
  prepare: ({ spec }) => dropGatedFields(spec?.template?.spec),
  raisesGeneration: specChanged,
  *validate({ spec }, old) {
    if (spec === undefined) return
    yield* Template.validateCounts("spec", spec, ["replicas", "minReadySeconds"])
    yield* Template.validateOwnSelector(spec.selector, "deployment")
    if (Template.isUsable(spec.selector)) yield* Template.validateRunningTemplate(spec, "ReplicaSet")
    else yield invalid("spec.selector", spec.selector, "invalid label selector")
    if (old) yield* immutable("spec.selector", spec.selector, old.spec?.selector)
  },
  validateStatus,
  warnings: workloadWarnings,
  fields: { "status.replicas": ({ status }) => String(status?.replicas ?? 0) },
}

/** The rules of a ReplicationController. */
export const replicationController: Rules<ReplicationController> = {
  orphansByDefault: true,
  defaults({ metadata, spec = {} }) {
    const labels = spec.template?.metadata?.labels
    if (labels && isEmpty(spec.selector)) spec.selector = { ...labels }
    if (labels && isEmpty(metadata.labels)) metadata.labels = { ...labels }
    spec.replicas ??= 1
    defaultPodSpec(spec.template?.spec)
  },
  prepare: ({ spec }) => dropGatedFields(spec?.template?.spec),
  raisesGeneration: specChanged,
  *validate({ spec = {} }) {
    const { selector = {}, template } = spec
    yield* Template.validateCounts("spec", spec, ["minReadySeconds", "replicas"])
    if (isEmpty(selector)) yield required("spec.selector")
    if (template === undefined) return yield required("spec.template")
    yield* Template.validateRunningTemplate({ selector: { matchLabels: selector }, template }, "ReplicationController")
  },
  validateStatus,
  warnings: workloadWarnings,
  fields: { "status.replicas": ({ status }) => String(status?.replicas ?? 0) },
}
