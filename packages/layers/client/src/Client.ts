import { Check, Transport } from "@kubeverb/core"
import { OptionRules, tokenRule } from "@kubeverb/core/internal"
import { enrichErrors, type EnrichOptions } from "@kubeverb/enrich"
import { retry, type RetryOptions, timeout, warnings, type WarningsOptions } from "@kubeverb/middleware"
import type { Http } from "@kubeverb/transport-http"
import { InCluster } from "@kubeverb/transport-in-cluster"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { type Server, serverLayer } from "./serverLayer.ts"

/** Why `Client.layer` could not be built. */
export type LayerError = Kubeconfig.KubeconfigError | InCluster.InClusterError | Http.HttpOptionsError

interface Connection extends Kubeconfig.Options, Server {
  /** Where the pod's account and server are, if there is no kubeconfig. By default the pod's own. */
  readonly inCluster?: Pick<InCluster.Options, "directory" | "host" | "port"> | undefined
}

/** The options of `Client.layer`: those of a kubeconfig or a server, and those of each middleware. */
export interface Options extends Connection {
  /** Another name for `path`. */
  readonly kubeconfig?: string | undefined
  /** The limit of each try. By default 30 seconds. */
  readonly timeout?: Duration.Input | undefined
  /** `{ times: 0 }` turns retries off. */
  readonly retry?: RetryOptions | undefined
  readonly warnings?: WarningsOptions | undefined
  readonly enrichErrors?: EnrichOptions | undefined
}

const inClusterProblem = Check.options<Connection["inCluster"] & {}>({
  directory: Check.text,
  host: Check.text,
  port: true,
})

const problemWith = Check.options<Options>({
  ...OptionRules.tuning,
  ...OptionRules.kubeconfigData,
  server: true,
  ca: true,
  token: tokenRule,
  path: Check.text,
  kubeconfig: Check.text,
  context: Check.text,
  namespace: Check.text,
  inCluster: OptionRules.nested(inClusterProblem),
  timeout: true,
  retry: true,
  warnings: true,
  enrichErrors: true,
})

const inClusterTransport = (options: InCluster.Options, noKubeconfig: Kubeconfig.KubeconfigError) =>
  Effect.mapError(Layer.build(InCluster.layer(options)), (error) =>
    error.lookedFor === undefined
      ? error
      : new Kubeconfig.KubeconfigError({
          message: `no cluster was found: ${noKubeconfig.message}, and ${error.message}`,
          lookedFor: [...(noKubeconfig.lookedFor ?? []), ...error.lookedFor],
        }),
  )

/** A kubeconfig that is broken or was asked for, or a context, never falls back: that would be some other cluster. */
const transport = ({ server, ca, token, ...connection }: Connection): Layer.Layer<Transport, LayerError> => {
  const { inCluster, ...fromKubeconfig } = connection
  const { context, namespace } = connection
  const shared = { ...OptionRules.tuningOf(connection), namespace }
  if (server !== undefined) return serverLayer({ ...shared, server, ca, ...(token && { token }) })
  return Layer.effectContext(
    Effect.catchIf(
      Layer.build(Kubeconfig.layer(fromKubeconfig)),
      ({ lookedFor }) => lookedFor !== undefined && !context && !process.env["KUBECONFIG"],
      (noKubeconfig) => inClusterTransport({ ...shared, ...inCluster }, noKubeconfig),
    ),
  )
}

const refusing = (message: string, field?: string): Layer.Layer<Transport, LayerError> =>
  Layer.effect(Transport, Effect.fail(new Kubeconfig.KubeconfigError({ field, message })))

/**
 * The default stack: a server or a kubeconfig, or else the pod's account, under `timeout`, `retry`, `warnings` and `enrichErrors`.
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Client } from "kubeverb/client"
 * import { raw } from "kubeverb/raw"
 * await Effect.runPromise(Effect.provide(raw("/version"), Client.layer({ context: "staging" })))
 * ```
 */
export const layer = (options: Options = {}): Layer.Layer<Transport, LayerError> => {
  const problem = problemWith(options) ?? OptionRules.clusterProblem(options)
  if (problem !== undefined) return refusing(`Client.layer: ${problem}`)
  const {
    kubeconfig,
    timeout: limit,
    retry: retrying,
    warnings: warning,
    enrichErrors: enriching,
    ...connection
  } = options
  const { path = kubeconfig } = connection
  if (path !== (kubeconfig ?? path)) return refusing("kubeconfig and path name different files: give one", "kubeconfig")
  return transport({ ...connection, path }).pipe(
    timeout(limit ?? "30 seconds"),
    retry(retrying),
    warnings(warning),
    enrichErrors(enriching),
  )
}

/** One context of a kubeconfig. */
export type ContextInfo = Kubeconfig.ContextInfo

/** The contexts of the kubeconfig that `layer` would read with the same options. */
export const contexts = (
  source: Kubeconfig.Source & Pick<Options, "kubeconfig"> = {},
): Effect.Effect<Array<ContextInfo>, Kubeconfig.KubeconfigError> => {
  const { kubeconfig, ...others } = source
  return Kubeconfig.contexts(kubeconfig === undefined ? others : { ...others, path: kubeconfig })
}
