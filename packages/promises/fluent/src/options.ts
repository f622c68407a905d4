import { Check, FieldManager, type Token, type Transport } from "@kubeverb/core"
import { OptionRules, tokenRule } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as References from "effect/References"
import { concurrency } from "./watch/CallbackQueue.ts"

interface Common {
  /** Who owns the fields that are written. By default `"pepr"`, as with kubernetes-fluent-client. */
  readonly fieldManager?: string | undefined
  /** The `concurrency` of each `Watch` that sets none, such as those that Pepr starts. By default 1. */
  readonly watchConcurrency?: number | undefined
}

/** Where a kubeconfig comes from. By default `KUBECONFIG`, else `~/.kube/config`. */
export interface KubeconfigSource {
  /** The path of a kubeconfig. */
  readonly kubeconfig?: string | undefined
  /** A kubeconfig as YAML or JSON. */
  readonly kubeconfigText?: string
  /** A kubeconfig that has been parsed, with the fields of the file. */
  readonly kubeconfigObject?: object
}

interface FromCluster extends Common, KubeconfigSource {
  /** Lets a kubeconfig that came as text or as an object read the files that it names. */
  readonly allowFiles?: boolean | undefined
  /** Lets such a kubeconfig run its exec plugin, and so any command. */
  readonly allowExec?: boolean | undefined
  /** The API server's URL, in place of a kubeconfig. */
  readonly server?: string
  /** The authorities to trust for `server`, as PEM. By default the system's. */
  readonly ca?: string | undefined
  /** The token for `server`. */
  readonly token?: Token
  /** By default the kubeconfig's `current-context`. */
  readonly context?: string | undefined
  /** The namespace of an object that is named without one. By default the context's. */
  readonly namespace?: string | undefined
  readonly transport?: never
}

interface FromTransport extends Common {
  /** Any transport, such as `Mock.layer()`, or `Client.layer(options)` for other timeouts and retries. */
  readonly transport: Layer.Layer<Transport, unknown>
  readonly kubeconfig?: undefined
  readonly context?: undefined
  readonly namespace?: undefined
}

/** Which cluster to talk to, and as which field manager. With no kubeconfig or server, a pod uses its own account. */
export type ConnectionOptions = FromCluster | FromTransport

/** Warnings go to stderr, as all logs do, since a script's stdout may be its result. */
const onWarning = (text: string): Effect.Effect<void> => Effect.sync(() => console.warn(`Warning: ${text}`))

/** Loads the HTTP client on first use, so that importing this package, or testing on the mock, does not wait for it. */
const transportOf = async (options: ConnectionOptions): Promise<Layer.Layer<Transport, unknown>> => {
  const { transport, fieldManager: _, watchConcurrency: __, ...cluster } = options
  return transport
    ? (await import("@kubeverb/enrich")).enrichErrors()(transport)
    : (await import("@kubeverb/client")).layer({ ...cluster, warnings: { onWarning } })
}

export const layerOf = (options: ConnectionOptions): Layer.Layer<Transport, unknown> =>
  Layer.provideMerge(
    Layer.unwrap(Effect.promise(() => transportOf(options))),
    Layer.merge(
      Layer.succeed(FieldManager, options.fieldManager ?? "pepr"),
      Layer.succeed(References.LogToStderr, true),
    ),
  )

const problemWith = Check.options<ConnectionOptions>({
  ...OptionRules.kubeconfigData,
  kubeconfig: Check.text,
  server: Check.text,
  ca: true,
  token: tokenRule,
  context: Check.text,
  namespace: Check.text,
  transport: true,
  fieldManager: Check.text,
  watchConcurrency: concurrency,
})

/** An option that was passed over would send requests to the machine's own cluster. */
export const checked = (options: ConnectionOptions): ConnectionOptions => {
  const problem = problemWith(options ?? null) ?? OptionRules.clusterProblem(options)
  if (problem !== undefined) throw new TypeError(problem)
  if (!("transport" in options)) return { ...options }
  if (!Layer.isLayer(options.transport)) throw new TypeError("transport must be a layer, such as Mock.layer()")
  const { transport: _, fieldManager: __, watchConcurrency: ___, ...cluster } = options
  const [stray] = Object.entries(cluster).find(([, value]) => value !== undefined) ?? []
  if (stray) throw new TypeError(`a transport has its own cluster and namespace: leave out ${stray}`)
  return { ...options }
}
