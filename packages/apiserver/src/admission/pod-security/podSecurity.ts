import type { Pod, PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import { invalid } from "../../Failure.ts"
import { at, type Path, same } from "../../json.ts"
import { type Attributes, denied, type Plugin } from "../Plugin.ts"
import { isStricter, policiesOf, type Policy, showPolicy, validateLabels, violationsOf } from "./Policy.ts"

const policiesAt = ({ target: { store, namespace } }: Attributes): ReturnType<typeof policiesOf> =>
  policiesOf(store.get("namespaces", "", namespace)?.object.metadata.labels)

/** What the server says of a pod that breaks a policy, or `""`. */
const complaint = (policy: Policy, pod: PodTemplateSpec): string => {
  const details = violationsOf(policy, pod).map(({ reason, detail }) => `${reason} (${detail})`)
  return details.length === 0 ? "" : `PodSecurity ${showPolicy(policy)}: ${details.join(", ")}`
}

const warnOf = (attributes: Attributes, pod: PodTemplateSpec): void => {
  const warning = complaint(policiesAt(attributes).warn, pod)
  if (warning) attributes.warnings.push(`would violate ${warning}`)
}

const imagesOf = ({ spec }: Pod): unknown =>
  [spec?.containers, spec?.initContainers, spec?.ephemeralContainers].map((list) => list?.map(({ image }) => image))

/** An update of a pod is checked only if it changes an image or adds a container. */
const checkPod: Plugin = (attributes) => {
  const pod = attributes.object as Pod
  const old = attributes.old as Pod | undefined
  if (old && same(imagesOf(pod), imagesOf(old))) return
  const why = complaint(policiesAt(attributes).enforce, pod)
  if (why) throw denied(attributes, `violates ${why}`)
  warnOf(attributes, pod)
}

/** A workload is never refused: its pods will be. */
const checkTemplate =
  (...path: Path): Plugin =>
  (attributes) =>
    warnOf(attributes, at(attributes.object, path) ?? {})

const existingPodWarnings = ({ target: { store, name } }: Attributes, policy: Policy): Array<string> => {
  const reasonsOf = (pod: Pod): string =>
    violationsOf(policy, pod)
      .map(({ reason }) => reason)
      .join(", ")
  const pods = store.objects<Pod>("pods", name)
  const lines = [...Map.groupBy(pods, reasonsOf)].flatMap(([reasons, group]) => {
    const [first, ...others] = group.map(({ metadata }) => metadata.name).sort()
    const more = others.length === 0 ? "" : ` (and ${others.length} other pod${others.length === 1 ? "" : "s"})`
    return reasons ? [`${first}${more}: ${reasons}`] : []
  })
  const heading = `existing pods in namespace "${name}" violate the new PodSecurity enforce level ${showPolicy(policy)}`
  return lines.length === 0 ? [] : [heading, ...lines.sort()]
}

const checkNamespace: Plugin = (attributes) => {
  const { object, old, target, warnings } = attributes
  const errors = validateLabels(object?.metadata.labels)
  if (errors.length > 0 && !same(errors, validateLabels(old?.metadata.labels))) {
    throw invalid(target.resource, object?.metadata.name ?? "", errors)
  }
  if (old === undefined) return
  const after = policiesOf(object?.metadata.labels).enforce
  const before = policiesOf(old.metadata.labels).enforce
  if (after.version !== before.version || isStricter(after, before))
    warnings.push(...existingPodWarnings(attributes, after))
}

const workload = checkTemplate("spec", "template")

const checks = new Map<string, Plugin>([
  ["namespaces", checkNamespace],
  ["pods", checkPod],
  ["pods/ephemeralcontainers", checkPod],
  ["podtemplates", checkTemplate("template")],
  ["replicationcontrollers", workload],
  ["daemonsets.apps", workload],
  ["deployments.apps", workload],
  ["replicasets.apps", workload],
  ["statefulsets.apps", workload],
  ["jobs.batch", workload],
  ["cronjobs.batch", checkTemplate("spec", "jobTemplate", "spec", "template")],
])

/** Enforces the Pod Security Standards that the labels of a namespace ask for. */
export const podSecurity: Plugin = (attributes) => {
  const { resource, subresource } = attributes.target
  const check = checks.get(subresource ? `${resource.storage}/${subresource}` : resource.storage)
  return attributes.object && check?.(attributes)
}
