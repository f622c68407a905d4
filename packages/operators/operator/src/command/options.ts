import type * as Client from "@kubeverb/client"
import type { Transport } from "@kubeverb/core"
import type * as Layer from "effect/Layer"
import { optionsVariable } from "../install/deployment.ts"
import type { ManifestOptions } from "../install/options.ts"
import { invalidOption } from "../OperatorError.ts"
import type { RunOptions } from "../run/definition.ts"
import type { Flags } from "./parse.ts"

/** The options of `Operator.main`: those of `Operator.run`, and what it is to run on. */
export interface MainOptions<R = never> extends RunOptions {
  /** The options of the default client, such as `kubeconfig`. */
  readonly client?: Client.Options | undefined
  /** A transport to use instead of the default client. */
  readonly transport?: Layer.Layer<Transport, unknown> | undefined
  /** The services that the reconcilers need. It is built before the operator starts. */
  readonly layer?: Layer.Layer<R, unknown, Transport> | undefined
  /** The options of `Operator.manifests`, for the commands `manifests` and `chart`. Their flags replace them. */
  readonly manifests?: Partial<ManifestOptions> | undefined
  /** The arguments to read, for a program that has some of its own. By default all of the process's. */
  readonly args?: ReadonlyArray<string> | undefined
}

const asObject = <A>(option: boolean | A | undefined): Partial<A> => (typeof option === "object" && option) || {}

const deploymentOptions = (text: string): RunOptions => {
  try {
    return { ...(JSON.parse(text) as RunOptions) }
  } catch {
    throw invalidOption(`${optionsVariable} must hold the options of Operator.run as a JSON object`)
  }
}

/** The Deployment's options go over the program's own, since its roles and ports were made for them. */
export const withDeploymentOptions = (own: RunOptions): RunOptions => {
  const text = process.env[optionsVariable]
  if (!text) return own
  const given = deploymentOptions(text)
  const ours = asObject(own.webhooks)
  const theirs = asObject(given.webhooks)
  return {
    ...own,
    allNamespaces: undefined,
    namespaces: undefined,
    host: undefined,
    ...given,
    leaderElection: given.leaderElection && { ...asObject(own.leaderElection), ...asObject(given.leaderElection) },
    webhooks: given.webhooks && {
      ...theirs,
      selfManaged: theirs.selfManaged && { ...ours.selfManaged, ...theirs.selfManaged },
    },
  }
}

export const withWatchFlags = <Options extends Pick<RunOptions, "namespaces" | "allNamespaces">>(
  options: Options,
  { watch: namespaces, "all-namespaces": allNamespaces }: Flags,
): Options => (namespaces || allNamespaces ? { ...options, namespaces, allNamespaces } : options)

/** The options of `Operator.manifests`. The namespaces and the Lease are by default those that `run` is given. */
export const manifestOptions = (
  run: RunOptions,
  defaults: Partial<ManifestOptions>,
  flags: Flags,
): Partial<ManifestOptions> => {
  const source = (defaults.namespaces ?? defaults.allNamespaces) === undefined ? run : defaults
  const { namespaces, allNamespaces } = withWatchFlags(source, flags)
  const { name, namespace } = asObject(run.leaderElection)
  return {
    lease: { name, namespace },
    ...defaults,
    image: flags.image ?? defaults.image,
    namespace: flags.namespace ?? defaults.namespace,
    metricsService: flags["metrics-service"] ?? defaults.metricsService,
    namespaces,
    allNamespaces,
  } as Partial<ManifestOptions>
}
