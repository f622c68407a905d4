import type { KubeObject } from "@kubeverb/core"
import type { Container, PodSpec, PodTemplateSpec, Volume } from "@kubeverb/kinds/core/v1"
import { entry } from "../../json.ts"
import { each, repeats } from "../checks.ts"
import { dnsLabel } from "../formats.ts"
import { fractionalBytes } from "../quantity.ts"
import { claimWarnings } from "../storage/claim.ts"
import { pluginWarnings } from "../storage/plugins.ts"
import { annotationWarnings } from "./annotations.ts"
import { hard, soft } from "./scheduling.ts"

type Warnings = Iterable<string>

const deprecatedNodeLabels = {
  "beta.kubernetes.io/arch": 'deprecated since v1.14; use "kubernetes.io/arch" instead',
  "beta.kubernetes.io/os": 'deprecated since v1.14; use "kubernetes.io/os" instead',
  "failure-domain.beta.kubernetes.io/region": 'deprecated since v1.17; use "topology.kubernetes.io/region" instead',
  "failure-domain.beta.kubernetes.io/zone": 'deprecated since v1.17; use "topology.kubernetes.io/zone" instead',
  "beta.kubernetes.io/instance-type": 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead',
  "node-role.kubernetes.io/master": 'use "node-role.kubernetes.io/control-plane" instead',
}

const quote = JSON.stringify

function* overlaps(
  volume: string,
  source: string,
  items: ReadonlyArray<{ readonly path: string }> = [],
): Iterable<string> {
  const paths = items.map(({ path }) => path.replace(/\/+$/, ""))
  for (const [index, path] of paths.entries()) {
    for (const earlier of paths.slice(0, index)) {
      if (!`${path}/`.startsWith(`${earlier}/`) && !earlier.startsWith(`${path}/`)) continue
      yield `volume ${quote(volume)} (${source}): overlapping paths: ${quote(earlier)} with ${quote(path)}`
    }
  }
}

/** What the server finds unwise in a pod's volume. */
function* volumeWarnings(path: string, volume: Volume): Iterable<string> {
  const { name, configMap, secret, downwardAPI, projected, ephemeral } = volume
  yield* pluginWarnings(path, volume)
  yield* claimWarnings(`${path}.ephemeral.volumeClaimTemplate.spec`, ephemeral?.volumeClaimTemplate?.spec)
  if (configMap) yield* overlaps(name, `ConfigMap ${quote(configMap.name)}`, configMap.items)
  if (secret) yield* overlaps(name, `Secret ${quote(secret.secretName)}`, secret.items)
  if (downwardAPI) yield* overlaps(name, "DownwardAPI", downwardAPI.items)
  if (projected?.sources?.some((source) => Object.keys(source).length === 0))
    yield `volume ${quote(name)} (Projected) has no sources provided`
}

function* containerWarnings(path: string, { resources, env }: Container): Warnings {
  for (const name of ["memory", "ephemeral-storage"]) {
    for (const list of ["limits", "requests"] as const)
      yield* fractionalBytes(`${path}.resources.${list}`, resources?.[list], name)
  }
  const isRepeat = repeats()
  for (const [field, { name, value }] of each(`${path}.env`, env)) {
    // A variable that builds on its earlier value hides nothing.
    if (!isRepeat(name) || value?.includes(`$(${name})`)) continue
    yield `${field}: hides previous definition of ${JSON.stringify(name)}, which may be dropped when using apply`
  }
}

function* portWarnings(path: string, spec: PodSpec): Warnings {
  const addresses = new Map<string, string>()
  const names = new Map<string, string>()
  for (const list of ["initContainers", "containers"] as const) {
    for (const [container, { ports }] of each(`${path}.${list}`, spec[list])) {
      for (const [field, { name, containerPort, protocol, hostIP, hostPort }] of each(`${container}.ports`, ports)) {
        if (hostIP && !hostPort)
          yield `${field}: hostIP set without hostPort: {Name:${name ?? ""} HostPort:0 ContainerPort:${containerPort} Protocol:${protocol} HostIP:${hostIP}}`
        const address = `${containerPort} ${protocol} ${hostIP} ${hostPort}`
        const twin = addresses.get(address)
        const namesake = name && names.get(name)
        if (twin) yield `${field}: duplicate port definition with ${twin}`
        else addresses.set(address, field)
        if (namesake) {
          yield `${field}: duplicate port name "${name}" with ${namesake}, services and probes that select ports by name will use ${namesake}`
        } else if (name) names.set(name, field)
      }
    }
  }
}

function* affinityWarnings(path: string, { affinity }: PodSpec): Warnings {
  for (const key of affinity ? (["podAffinity", "podAntiAffinity"] as const) : []) {
    const preferred = each(`${path}.${key}.${soft}`, affinity?.[key]?.[soft]).map(
      ([field, it]) => [`${field}.podAffinityTerm`, it.podAffinityTerm] as const,
    )
    for (const [field, { labelSelector }] of [
      ...each(`${path}.${key}.${hard}`, affinity?.[key]?.[hard]),
      ...preferred,
    ]) {
      if (!labelSelector) yield `${field}.labelSelector: a null labelSelector results in matching no pod`
    }
  }
}

/** What the server finds unwise in a pod's spec, in a template as in a Pod. */
export function* specWarnings(path: string, spec: PodSpec = { containers: [] }): Warnings {
  for (const key of Object.keys(spec.nodeSelector ?? {})) {
    const advice = entry(deprecatedNodeLabels, key)
    if (advice) yield `${path}.nodeSelector[${key}]: ${advice}`
  }
  const required = "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms"
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms
  for (const [term, { matchExpressions }] of each(`${path}.${required}`, terms)) {
    for (const [field, { key }] of each(`${term}.matchExpressions`, matchExpressions)) {
      const advice = entry(deprecatedNodeLabels, key)
      if (advice) yield `${field}.key: ${key} is ${advice}`
    }
  }
  for (const [field, { labelSelector }] of each(`${path}.topologySpreadConstraints`, spec.topologySpreadConstraints)) {
    if (!labelSelector) yield `${field}.labelSelector: a null labelSelector results in matching no pod`
  }
  yield* affinityWarnings(`${path}.affinity`, spec)
  for (const volume of each(`${path}.volumes`, spec.volumes)) yield* volumeWarnings(...volume)
  for (const name of ["memory", "ephemeral-storage"]) yield* fractionalBytes(`${path}.overhead`, spec.overhead, name)
  const isRepeat = repeats()
  for (const [field, { name = "" }] of each(`${path}.imagePullSecrets`, spec.imagePullSecrets)) {
    if (isRepeat(name)) yield `${field}.name: duplicate name ${JSON.stringify(name)}`
    if (name === "") yield `${field}.name: invalid empty name ""`
  }
  for (const list of ["initContainers", "containers"] as const) {
    for (const container of each(`${path}.${list}`, spec[list])) yield* containerWarnings(...container)
  }
  yield* portWarnings(path, spec)
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0) {
    yield `${path}.terminationGracePeriodSeconds: must be >= 0; negative values are invalid and will be treated as 1`
  }
}

/** What the server finds unwise in a template of pods. */
export const templateWarnings = (path: string, template: PodTemplateSpec | undefined): Warnings => [
  ...specWarnings(`${path}.spec`, template?.spec),
  ...annotationWarnings(`${path}.metadata.annotations`, template?.metadata?.annotations, template?.spec),
]

/** A name that ends up in a hostname should be a DNS label. */
export function* nameWarnings({ metadata }: KubeObject, use = "Pod names and hostnames"): Warnings {
  const problems = dnsLabel(metadata.name)
  if (problems.length === 0) return
  yield `metadata.name: this is used in ${use}, which can result in surprising behavior; a DNS label is recommended: [${problems.join(" ")}]`
}

/** The warnings of most kinds that make pods: of the name when it is new, and of the template when the spec changes. */
export function* workloadWarnings(
  object: KubeObject & { readonly spec?: { readonly template?: PodTemplateSpec } },
  old: KubeObject | undefined,
): Warnings {
  if (old === undefined) yield* nameWarnings(object)
  if (object.metadata.generation !== old?.metadata.generation) {
    yield* templateWarnings("spec.template", object.spec?.template)
  }
}
