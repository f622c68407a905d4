import type { Pod, PodSpec, PodTemplate } from "@kubeverb/kinds/core/v1"
import { isEmpty, same } from "../../json.ts"
import { each } from "../checks.ts"
import { type Errors, forbidden, invalid } from "../FieldError.ts"
import { fieldsAt, type Rules, specChanged } from "../Rules.ts"
import { admitPod, tolerateBriefly } from "./admission.ts"
import { annotationWarnings, validateAnnotationChange, validatePodAnnotations } from "./annotations.ts"
import { adoptAppArmor, validateAppArmorFields } from "./appArmor.ts"
import { defaultPodSpec, dropGatedFields } from "./defaults.ts"
import { defaultPodLevelResources } from "./podLevelResources.ts"
import { containersOf, qosClass } from "./resources.ts"
import { resolveLabelKeys } from "./scheduling.ts"
import { validateSeccompFields } from "./seccomp.ts"
import { validatePodSpec, validateTemplate } from "./spec.ts"
import { validatePodStatus } from "./status.ts"
import { nameWarnings, specWarnings, templateWarnings } from "./warnings.ts"

const specOf = (pod: Pod): PodSpec => pod.spec ?? { containers: [] }

const changeable =
  "`spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)"

/** What no update may change. A pod that still waits behind a gate may yet be steered to other nodes. */
const fixedPart = (spec: PodSpec, isGated: boolean): object => ({
  ...spec,
  containers: spec.containers?.map((container) => ({ ...container, image: undefined })),
  initContainers: spec.initContainers?.map((container) => ({ ...container, image: undefined })),
  activeDeadlineSeconds: undefined,
  tolerations: undefined,
  schedulingGates: undefined,
  ...(isGated && { nodeSelector: undefined, affinity: { ...spec.affinity, nodeAffinity: undefined } }),
})

function* validateChange(spec: PodSpec, old: PodSpec): Errors {
  for (const list of ["containers", "initContainers"] as const) {
    if (spec[list]?.length !== old[list]?.length) {
      return yield forbidden(`spec.${list}`, "pod updates may not add or remove containers")
    }
  }
  const deadline = spec.activeDeadlineSeconds
  const oldDeadline = old.activeDeadlineSeconds
  if (oldDeadline !== undefined && deadline === undefined) {
    yield invalid("spec.activeDeadlineSeconds", deadline, "must not update from a positive integer to nil value")
  } else if (oldDeadline !== undefined && deadline !== undefined && deadline > oldDeadline) {
    return yield invalid("spec.activeDeadlineSeconds", deadline, "must be less than or equal to previous value")
  }
  const tolerations = ({ tolerations = [] }: PodSpec): Array<object> =>
    tolerations.map((toleration) => ({ ...toleration, tolerationSeconds: undefined }))
  if (!tolerations(old).every((before) => tolerations(spec).some((after) => same(after, before)))) {
    yield forbidden("spec.tolerations", "existing toleration can not be modified except its tolerationSeconds")
  }
  for (const [field, { name }] of each("spec.schedulingGates", spec.schedulingGates)) {
    if (old.schedulingGates?.some((gate) => gate.name === name)) continue
    yield forbidden(`${field}.name`, `only deletion is allowed, but found new scheduling gate '${name}'`)
  }
  const isGated = !isEmpty(old.schedulingGates)
  if (!same(fixedPart(spec, isGated), fixedPart(old, isGated))) {
    yield forbidden("spec", `pod updates may not change fields other than ${changeable}`)
  }
}

/** The rules of a Pod. */
export const pod: Rules<Pod> = {
  defaults(object) {
    const spec = specOf(object)
    defaultPodSpec(spec)
    spec.enableServiceLinks ??= true
    if ((spec.terminationGracePeriodSeconds ?? 0) < 0) spec.terminationGracePeriodSeconds = 1
    for (const { resources, ports = [] } of containersOf(spec)) {
      if (resources?.limits) resources.requests = { ...resources.limits, ...resources.requests }
      if (spec.hostNetwork) for (const port of ports) if (port.containerPort) port.hostPort ||= port.containerPort
    }
    defaultPodLevelResources(spec)
    const { status = {} } = object
    const ip = status.podIP || status.podIPs?.[0]?.ip
    if (ip) status.podIP = ip
    if (ip && status.podIPs?.[0]?.ip !== ip) status.podIPs = [{ ip }]
  },
  admit(object, old, cluster) {
    const spec = specOf(object)
    if (old === undefined) return admitPod(object, spec, cluster)
    const { priority = 0, preemptionPolicy = "PreemptLowerPriority" } = specOf(old)
    spec.priority ??= priority
    spec.preemptionPolicy ??= preemptionPolicy
    tolerateBriefly(spec)
  },
  prepare(object, old, { now }) {
    dropGatedFields(object.spec)
    if (old) return
    resolveLabelKeys(object)
    adoptAppArmor(object)
    object.status = { phase: "Pending", qosClass: qosClass(object.spec) }
    if (isEmpty(object.spec?.schedulingGates)) return
    const message = "Scheduling is blocked due to non-empty scheduling gates"
    object.status.conditions = [
      { type: "PodScheduled", status: "False", reason: "SchedulingGated", message, lastTransitionTime: now },
    ]
  },
  raisesGeneration: specChanged,
  *validate(object, old) {
    const spec = specOf(object)
    yield* validatePodSpec("spec", spec)
    const { annotations } = object.metadata
    yield* validatePodAnnotations("metadata.annotations", annotations, spec)
    for (const list of ["containers", "initContainers"] as const) {
      for (const [field, { image = "" }] of each(`spec.${list}`, spec[list])) {
        if (image !== image.trim())
          yield invalid(`${field}.image`, image, "must not have leading or trailing whitespace")
      }
    }
    for (const [volume, { projected }] of each("spec.volumes", spec.serviceAccountName ? [] : spec.volumes)) {
      for (const [field, { serviceAccountToken }] of each(`${volume}.projected.sources`, projected?.sources)) {
        const detail = "must not be specified when serviceAccountName is not set"
        if (serviceAccountToken) yield forbidden(`${field}.serviceAccountToken`, detail)
      }
    }
    if (old) {
      yield* validateAnnotationChange(annotations, old.metadata.annotations)
      return yield* validateChange(spec, specOf(old))
    }
    yield* validateSeccompFields("spec", annotations, spec)
    yield* validateAppArmorFields("spec", annotations, spec)
    if (!isEmpty(spec.ephemeralContainers)) {
      yield forbidden("spec.ephemeralContainers", "cannot be set on create")
    }
    if (spec.nodeName && !isEmpty(spec.schedulingGates)) {
      yield forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared")
    }
  },
  prepareStatus(object, old) {
    if (old.status?.qosClass) (object.status ??= {}).qosClass ??= old.status.qosClass
  },
  validateStatus: validatePodStatus,
  *warnings(object, old) {
    if (old) return
    yield* nameWarnings(object, "the Pod's hostname")
    yield* specWarnings("spec", object.spec)
    yield* annotationWarnings("metadata.annotations", object.metadata.annotations, object.spec)
  },
  statusIgnores: [["spec"], ["metadata", "deletionTimestamp"], ["metadata", "ownerReferences"]],
  deleteReturnsObject: true,
  gracePeriod({ spec, status }, requested) {
    // Only a kubelet can say that a pod has stopped, so one that is on no node, or has ended, goes at once.
    if (!spec?.nodeName || status?.phase === "Succeeded" || status?.phase === "Failed") return 0
    const seconds = requested ?? spec.terminationGracePeriodSeconds ?? 0
    return seconds < 0 ? 1 : seconds
  },
  fields: {
    ...fieldsAt("spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName"),
    ...fieldsAt("status.phase", "status.podIP", "status.nominatedNodeName"),
    "spec.hostNetwork": ({ spec }) => String(spec?.hostNetwork ?? false),
  },
}

/** The rules of a PodTemplate. */
export const podTemplate: Rules<PodTemplate> = {
  defaults: ({ template }) => defaultPodSpec(template?.spec),
  prepare: ({ template }) => dropGatedFields(template?.spec),
  raisesGeneration: (object, old) => !same(object.template, old.template),
  validate: ({ template }) => validateTemplate("template", template),
  warnings: ({ metadata, template }, old) =>
    metadata.generation === old?.metadata.generation ? [] : templateWarnings("template", template),
  deleteReturnsObject: true,
}
