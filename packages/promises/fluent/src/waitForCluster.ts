import { setTimeout as sleep } from "node:timers/promises"
import { type ClusterInfo, Transport } from "@kubeverb/core"
import { raw } from "@kubeverb/raw"
import * as Effect from "effect/Effect"
import { K8sError } from "./K8sError.ts"
import type { Session } from "./Session.ts"

/** What `waitForCluster` returns. */
export interface Cluster {
  /** The cluster's name in the kubeconfig, or `""` if there is none. */
  readonly name: string
  /** The API server's URL, or `""` for the mock. */
  readonly server: string
  readonly skipTLSVerify: boolean
}

const pollMillis = 250
const minTryMillis = 2000

const describe = (cluster: ClusterInfo | undefined): Cluster => ({
  name: cluster?.name ?? "",
  server: cluster?.server ?? "",
  skipTLSVerify: cluster?.insecureSkipTlsVerify ?? false,
})

/** Tries until there is a cluster to ask and it responds, and at least once. */
export const untilReady = async (session: Session, seconds: number): Promise<Cluster> => {
  const deadline = Date.now() + seconds * 1000
  const probe = raw("/version").pipe(
    // A server that refuses this user is up.
    Effect.catchReason("KubeError", "Forbidden", () => Effect.void),
    Effect.andThen(Transport.useSync(({ cluster }) => describe(cluster))),
  )
  let failure: K8sError | undefined
  do {
    const outOfTime = AbortSignal.timeout(
      Math.ceil(Math.min(Math.max(minTryMillis, deadline - Date.now() || 0), 2 ** 30)),
    )
    try {
      return await session.run(probe, outOfTime)
    } catch (error) {
      if (!outOfTime.aborted) failure = error as K8sError
    }
  } while (Date.now() < deadline && (await sleep(pollMillis, true)))
  const error = new K8sError(failure?.cause ?? "the server did not respond")
  error.message = `Cluster not ready: ${error.message}`
  throw error
}
