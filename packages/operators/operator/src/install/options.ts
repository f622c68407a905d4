import { Check } from "@kubeverb/core"
import { isDnsLabel, OptionRules } from "@kubeverb/core/internal"
import type { Crd } from "@kubeverb/crd"
import type { EnvVar, ResourceRequirements } from "@kubeverb/kinds/core/v1"
import type { PolicyRule } from "@kubeverb/kinds/rbac/v1"
import { type NamespaceOptions, namespaceProblem, namespaceRules } from "../cache/options.ts"
import { list } from "../reconcile/definition.ts"

/** The options of `Operator.manifests`. Unless `namespaces` or `allNamespaces: false` is given, it watches all. */
export interface ManifestOptions extends NamespaceOptions {
  /** An image whose entry point calls `Operator.main`. */
  readonly image: string
  /** Where the operator runs. It is not among the manifests, so that removing them never deletes a namespace. */
  readonly namespace: string
  /** What the operator may do beyond its declared kinds, in the namespaces that it watches. */
  readonly rules?: ReadonlyArray<PolicyRule> | undefined
  /** The same for the whole cluster, as kinds with no namespace need. */
  readonly clusterRules?: ReadonlyArray<PolicyRule> | undefined
  /** The CRDs to install. By default those of the kinds that it reconciles. One that it converts is always there. */
  readonly crds?: ReadonlyArray<Crd> | undefined
  /** By default named after the operator, in its namespace. */
  readonly lease?: { readonly name?: string | undefined; readonly namespace?: string | undefined } | undefined
  /** Has this issuer of cert-manager give the webhooks their certificate. By default the operator manages its own. */
  readonly certManagerIssuer?:
    | { readonly name: string; readonly kind?: "Issuer" | "ClusterIssuer" | (string & {}); readonly group?: string }
    | undefined
  /** Adds a Service for `/metrics`, named `NAME-metrics`. */
  readonly metricsService?: boolean | undefined
  readonly env?: ReadonlyArray<EnvVar> | undefined
  /** By default it requests 50m of CPU and 192Mi of memory. */
  readonly resources?: ResourceRequirements | undefined
}

/** The options of one install, with its names and defaults. */
export interface Install extends ManifestOptions {
  readonly name: string
  /** The name of its objects that have no namespace, which differs between two installs. */
  readonly clusterName: string
  readonly secretName: string
  /** The namespaces that it watches, unless it watches all. */
  readonly watched: ReadonlyArray<string> | undefined
  readonly lease: { readonly name: string; readonly namespace: string }
  readonly labels: Record<string, string>
}

const optionsProblem = Check.options<ManifestOptions>({
  image: true,
  namespace: true,
  ...namespaceRules,
  lease: OptionRules.nested(Check.options<ManifestOptions["lease"] & {}>({ name: Check.text, namespace: Check.text })),
  certManagerIssuer: OptionRules.nested(
    Check.options<ManifestOptions["certManagerIssuer"] & {}>({ name: Check.text, kind: Check.text, group: Check.text }),
  ),
  resources: OptionRules.nested(Check.options<ResourceRequirements>({ requests: true, limits: true, claims: true })),
  metricsService: Check.flag,
  rules: list,
  clusterRules: list,
  crds: Check.rule((crds) => Array.isArray(crds) && crds.every((crd) => crd?.definition), "a list from Crd.make"),
  env: Check.rule(
    (env) => Array.isArray(env) && env.every((each) => typeof each?.name === "string"),
    "a list of variables, such as { name, value }",
  ),
})

export const manifestProblem = (options: ManifestOptions): string | undefined => {
  if (typeof options?.image !== "string" || !/^\S+$/.test(options.image)) return "image must name a container image"
  if (!isDnsLabel(options.namespace)) return "namespace must be the name of a namespace"
  return optionsProblem(options) ?? namespaceProblem(options)
}

export const installOf = (name: string, options: ManifestOptions): Install => {
  const { namespace, namespaces, allNamespaces = namespaces === undefined, lease } = options
  return {
    ...options,
    name,
    clusterName: `${name}.${namespace}`,
    secretName: `${name}-webhooks`,
    watched: allNamespaces ? undefined : [...new Set(namespaces ?? [namespace])],
    lease: { name: lease?.name ?? name, namespace: lease?.namespace ?? namespace },
    labels: { "app.kubernetes.io/name": name },
  }
}
