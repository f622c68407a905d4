import type { Transport } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import { Http } from "@kubeverb/transport-http"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { readCluster } from "./Cluster.ts"
import { KubeconfigError } from "./KubeconfigError.ts"
import { load } from "./load.ts"
import { type Options, optionsProblem } from "./options.ts"
import { select, type Selection } from "./select.ts"
import { readCredentials, readImpersonation } from "./user.ts"

export { type ContextInfo, contexts } from "./contexts.ts"
export type { Options, Source } from "./options.ts"
export { KubeconfigError }

/** Names the kubeconfig's field in place of the option that it became. */
const toKubeconfigError = (
  { cluster, user }: Selection,
  { field, problem, message }: Http.HttpOptionsError,
): KubeconfigError => {
  if (field === "server") return cluster.error("server", problem)
  if (field === "proxy") return cluster.error("proxy-url", problem)
  if (field === "ca") {
    return cluster.error(`certificate-authority${cluster.has("certificate-authority") ? "" : "-data"}`, problem)
  }
  if (user && (field === "credentials" || field === "impersonate")) return user.error("", problem)
  return new KubeconfigError({ field, message })
}

/** A transport to the cluster of a kubeconfig's context, which is read as kubectl reads it. */
export const layer = (options: Options = {}): Layer.Layer<Transport, KubeconfigError> =>
  Layer.effectContext(
    Effect.gen(function* () {
      const problem = optionsProblem(options)
      if (problem !== undefined) return yield* new KubeconfigError({ message: `Kubeconfig.layer: ${problem}` })
      const { context, namespace } = options
      const tuning = OptionRules.tuningOf(options)
      const selection = yield* select(yield* load(options), context)
      const { user } = selection
      const cluster = yield* readCluster(selection.cluster)
      // As in kubectl, credentials are never sent in the clear.
      const isSecure = /^\s*https:/i.test(cluster.server)
      const transport = Http.layer({
        ...tuning,
        ...cluster,
        clusterName: yield* selection.context.text("cluster"),
        compression: tuning.compression ?? cluster.compression,
        namespace: namespace || (yield* selection.context.text("namespace")),
        ...(user && isSecure ? yield* readCredentials(user, cluster, selection.cluster) : { credentials: undefined }),
        impersonate: user && (yield* readImpersonation(user)),
      })
      return yield* Effect.mapError(Layer.build(transport), (error) => toKubeconfigError(selection, error))
    }),
  )
