import type { Job, JobSpec, JobStatus } from "@kubeverb/kinds/batch/v1"
import { isEmpty, same } from "../../json.ts"
import { immutable, oneOf, present } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { defaultPodSpec, dropGatedFields } from "../pod/defaults.ts"
import { validateTemplate } from "../pod/spec.ts"
import * as Template from "../pod/template.ts"
import { workloadWarnings } from "../pod/warnings.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { selects, validateSelector } from "../selectors.ts"
import { validateJobStatus } from "./jobStatus.ts"
import { validatePolicies } from "./policies.ts"

const uidKey = "batch.kubernetes.io/controller-uid"

/** The labels that tie a Job's pods to it. */
const ownLabels = ({ metadata: { name, uid = "" } }: Job): Record<string, string> => ({
  "controller-uid": uid,
  "job-name": name ?? "",
  [uidKey]: uid,
  "batch.kubernetes.io/job-name": name ?? "",
})

function* validateIndexing(path: string, spec: JobSpec): Errors {
  yield* oneOf(`${path}.completionMode`, spec.completionMode, ["NonIndexed", "Indexed"])
  if (spec.maxFailedIndexes !== undefined && spec.backoffLimitPerIndex === undefined) {
    yield required(`${path}.backoffLimitPerIndex`, "when maxFailedIndexes is specified")
  }
  if (spec.completionMode === "Indexed") {
    if (spec.completions === undefined) yield required(`${path}.completions`, "when completion mode is Indexed")
    return
  }
  for (const key of ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] as const) {
    if (spec[key] !== undefined) yield invalid(`${path}.${key}`, spec[key], "requires indexed completion mode")
  }
}

/** Checks a Job's spec but for its selector, in a CronJob as in a Job. */
export function* validateJobSpec(path: string, spec: JobSpec): Errors {
  yield* Template.validateCounts(path, spec, ["parallelism", "completions", "activeDeadlineSeconds", "backoffLimit"])
  yield* Template.validateCounts(path, spec, ["ttlSecondsAfterFinished", "backoffLimitPerIndex", "maxFailedIndexes"])
  yield* validateIndexing(path, spec)
  yield* validatePolicies(path, spec)
  if (spec.managedBy !== undefined) {
    yield* present(`${path}.managedBy`, spec.managedBy, (it) =>
      /^[a-z\d.-]+\/[\w/.~%!$&'()*+,;=:-]+$/.test(it) ? [] : ['must be a domain-prefixed path (such as "acme.io/foo")'],
    )
  }
  const replacements = spec.podFailurePolicy ? ["Failed"] : ["Failed", "TerminatingOrFailed"]
  yield* oneOf(`${path}.podReplacementPolicy`, spec.podReplacementPolicy, replacements)
  yield* validateTemplate(`${path}.template`, spec.template)
  const field = `${path}.template.spec.restartPolicy`
  const policy = spec.template.spec?.restartPolicy
  if (policy === "Always") yield required(field, 'valid values: "OnFailure", "Never"')
  else if (policy === "OnFailure" && spec.podFailurePolicy) {
    yield invalid(field, policy, 'only "Never" is supported when podFailurePolicy is specified')
  } else yield* oneOf(field, policy, ["OnFailure", "Never"])
}

function* validateGenerated(job: Job, { selector, template }: JobSpec): Errors {
  const labels = template.metadata?.labels
  for (const [key, value] of Object.entries(ownLabels(job))) {
    const field = `spec.template.metadata.labels[${key}]`
    const detail = `must be '${value}'`
    if (labels?.[key] === undefined) yield required(field, detail)
    else if (labels[key] !== value) yield invalid(field, labels, detail)
  }
  if (selector && Template.isUsable(selector) && !selects(selector, ownLabels(job))) {
    yield invalid("spec.selector", selector, "`selector` not auto-generated")
  }
}

/** What no update may change in the template. A Job that has never run may yet be steered to other nodes. */
const fixedTemplate = ({ template }: JobSpec, isWaiting: boolean): object => {
  if (!isWaiting) return template
  const steering = { nodeSelector: undefined, tolerations: undefined, schedulingGates: undefined }
  return { ...template.spec, ...steering, affinity: { ...template.spec?.affinity, nodeAffinity: undefined } }
}

function* validateChange(spec: JobSpec, old: JobSpec, status: JobStatus | undefined): Errors {
  if (spec.completionMode !== "Indexed") yield* immutable("spec.completions", spec.completions, old.completions)
  else if (spec.completions !== old.completions && spec.completions !== spec.parallelism) {
    yield invalid("spec.completions", spec.completions, "can only be modified in tandem with spec.parallelism")
  }
  yield* immutable("spec.selector", spec.selector, old.selector)
  const isWaiting = old.suspend === true && status?.startTime === undefined
  if (!same(fixedTemplate(spec, isWaiting), fixedTemplate(old, isWaiting))) {
    yield invalid("spec.template", spec.template, "field is immutable")
  }
  for (const key of [
    "completionMode",
    "podFailurePolicy",
    "backoffLimitPerIndex",
    "managedBy",
    "successPolicy",
  ] as const) {
    yield* immutable(`spec.${key}`, spec[key], old[key])
  }
}

/** The defaults that a Job's spec has in a CronJob too. */
export const defaultJobTemplate = (spec: JobSpec | undefined): void => {
  defaultPodSpec(spec?.template.spec)
  for (const { onPodConditions = [] } of spec?.podFailurePolicy?.rules ?? []) {
    for (const pattern of onPodConditions) pattern.status ||= "True"
  }
}

/** A Job with no labels of its own has its template's: the very same map, so it also gets those that are generated. */
const shareLabels = (object: Job): Job => {
  const labels = object.spec?.template.metadata?.labels
  if (labels && isEmpty(object.metadata.labels)) object.metadata.labels = labels
  return object
}

/** The rules of a Job. */
export const job: Rules<Job> = {
  orphansByDefault: true,
  // Even an empty map of labels is shared.
  keepsEmpty: [["spec", "template", "metadata", "labels"]],
  defaults(object) {
    const { spec } = object
    if (spec === undefined) return
    if (spec.parallelism === undefined) spec.completions ??= 1
    spec.parallelism ??= 1
    spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1
    spec.completionMode ??= "NonIndexed"
    spec.suspend ??= false
    spec.manualSelector ??= false
    spec.podReplacementPolicy ??= spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed"
    shareLabels(object)
    defaultJobTemplate(spec)
  },
  prepare(object, old) {
    const { metadata, spec } = object
    dropGatedFields(spec?.template.spec)
    if (old || spec === undefined || spec.manualSelector) return
    const template = (spec.template.metadata ??= {})
    for (const [key, value] of Object.entries(ownLabels(object))) (template.labels ??= {})[key] ??= value
    spec.selector = { ...spec.selector, matchLabels: { [uidKey]: metadata.uid ?? "", ...spec.selector?.matchLabels } }
  },
  raisesGeneration: specChanged,
  *validate(object, old) {
    const { spec } = object
    if (spec === undefined) return
    if (!spec.manualSelector && spec.selector) yield* validateGenerated(object, spec)
    yield* validateJobSpec("spec", spec)
    yield* spec.selector ? validateSelector("spec.selector", spec.selector) : [required("spec.selector")]
    if (Template.isUsable(spec.selector)) yield* Template.validateMatch("spec", spec)
    if (old?.spec) yield* validateChange(spec, old.spec, old.status)
  },
  validateStatus: validateJobStatus,
  warnings: workloadWarnings,
  // The server fills in the defaults again as it reads back what it has stored, and by then the template has labels.
  isStoredBare: ({ metadata, spec }) => isEmpty(metadata.labels) && !isEmpty(spec?.template.metadata?.labels),
  stored: {
    apiVersion: "batch/v1",
    to: (object) => shareLabels({ ...object, metadata: { ...object.metadata } }),
    from: (stored) => stored as Job,
  },
  fields: { "status.successful": ({ status }) => String(status?.succeeded ?? 0) },
}
