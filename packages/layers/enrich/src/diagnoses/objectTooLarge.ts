import type { Diagnosis, KubeError } from "@kubeverb/core"
import { serverMessage } from "../internal/messages.ts"

/** The object is larger than etcd stores, or than the API server reads. The server responds to the first with a 500. */
export interface ObjectTooLarge extends Diagnosis {
  readonly _tag: "ObjectTooLarge"
  /** Whose limit it is past. */
  readonly refusedBy: "etcd" | "apiserver"
}

/** etcd itself refuses an object past its limit, and its gRPC client or server one that is larger still. */
const pastEtcdLimit =
  /etcdserver: request is too large|ResourceExhausted desc = .*(?:send|received) message larger than max/

export const objectTooLarge = (error: KubeError): ObjectTooLarge | undefined => {
  const message = serverMessage(error)
  const isRead = error.request.method === "GET"
  const byEtcd = (error.code === 500 || error.code === 413) && !isRead && pastEtcdLimit.test(message)
  if (!byEtcd && !(error.code === 413 && /limit is \d+/.test(message))) return undefined
  return {
    _tag: "ObjectTooLarge",
    summary: byEtcd
      ? "The object, with its managedFields, is larger than etcd stores (by default 1.5 MiB), so it was not stored."
      : "The request is larger than the API server reads, so nothing was stored.",
    remedy: "Split it, or keep the bulk of its data outside the cluster's API. Sending it again cannot help.",
    refusedBy: byEtcd ? "etcd" : "apiserver",
  }
}
