import type { Transport } from "@kubeverb/core"
import { enrichErrors, type EnrichOptions } from "@kubeverb/enrich"
import { retry, type RetryOptions, timeout, warnings, type WarningsOptions } from "@kubeverb/middleware"
import { InCluster } from "@kubeverb/transport-in-cluster"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** Why `Client.layer` could not be built. */
export type LayerError = Kubeconfig.KubeconfigError | InCluster.InClusterError

interface Connection extends Kubeconfig.Options {
  /** Where the pod's account and server are, if there is no kubeconfig. By default the pod's own. */
  readonly inCluster?: Pick<InCluster.Options, "directory" | "host" | "port"> | undefined
}

/** The options of `Client.layer`: those of a kubeconfig, and those of each middleware. */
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

const inClusterTransport = ({ inCluster, ...options }: Connection, noKubeconfig: Kubeconfig.KubeconfigError) =>
  Effect.mapError(Layer.build(InCluster.layer({ ...options, ...inCluster })), (error) =>
    error.lookedFor === undefined
      ? error
      : new Kubeconfig.KubeconfigError({
          message: `no cluster was found: ${noKubeconfig.message}, and ${error.message}`,
          lookedFor: [...(noKubeconfig.lookedFor ?? []), ...error.lookedFor],
        }),
  )

/** A broken kubeconfig, or a context that was asked for, never falls back: that would be some other cluster. */
const transport = (options: Connection): Layer.Layer<Transport, LayerError> =>
  Layer.effectContext(
    Effect.catchIf(
      Layer.build(Kubeconfig.layer(options)),
      ({ lookedFor }) => lookedFor !== undefined && !options.context,
      (noKubeconfig) => inClusterTransport(options, noKubeconfig),
    ),
  )

const withOnePath = ({ kubeconfig, ...options }: Options): Effect.Effect<Connection, Kubeconfig.KubeconfigError> =>
  kubeconfig && options.path && kubeconfig !== options.path
    ? Effect.fail(
        new Kubeconfig.KubeconfigError({
          field: "kubeconfig",
          message: "kubeconfig and path name different files: give one",
        }),
      )
    : Effect.succeed({ ...options, path: kubeconfig || options.path })

/**
 * The default stack: a kubeconfig, or else the pod's account, under `timeout`, `retry`, `warnings` and `enrichErrors`.
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Client } from "kubeverb/client"
 * import { raw } from "kubeverb/raw"
 * await Effect.runPromise(Effect.provide(raw("/version"), Client.layer({ context: "staging" })))
 * ```
 */
export const layer = (options: Options = {}): Layer.Layer<Transport, LayerError> =>
  Layer.unwrap(Effect.map(withOnePath(options), transport)).pipe(
    timeout(options.timeout ?? "30 seconds"),
    retry(options.retry),
    warnings(options.warnings),
    enrichErrors(options.enrichErrors),
  )
