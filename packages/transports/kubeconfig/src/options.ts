import { Check } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import type { Http } from "@kubeverb/transport-http"

/** Where a kubeconfig comes from. By default the files in `KUBECONFIG`, merged, or else `~/.kube/config`. */
export interface Source {
  /** One kubeconfig file. */
  readonly path?: string | undefined
  /** A kubeconfig as YAML or JSON. */
  readonly kubeconfigText?: string
  /** A kubeconfig that has been parsed, with the fields of the file. */
  readonly kubeconfigObject?: object
  /** Lets a kubeconfig that came as text or as an object read the files that it names. */
  readonly allowFiles?: boolean | undefined
  /** Lets such a kubeconfig run its exec plugin, and so any command. */
  readonly allowExec?: boolean | undefined
}

/** The options of `Kubeconfig.layer`. */
export interface Options extends Source, Http.Tuning {
  /** By default the file's `current-context`. */
  readonly context?: string | undefined
  /** The namespace of a call that names none. By default the context's, or else `"default"`. */
  readonly namespace?: string | undefined
}

const sourceRules: Check.Rules<Source> = { path: Check.text, ...OptionRules.kubeconfigData }

const problemWithSource = Check.options<Source>(sourceRules)

const problemWith = Check.options<Options>({
  ...OptionRules.tuning,
  ...sourceRules,
  context: Check.text,
  namespace: Check.text,
})

export const sourceProblem = (source: Source): string | undefined =>
  problemWithSource(source) ?? OptionRules.clusterProblem(source)

export const optionsProblem = (options: Options): string | undefined =>
  problemWith(options) ?? OptionRules.clusterProblem(options)
