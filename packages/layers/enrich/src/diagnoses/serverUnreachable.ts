import type { Diagnosis, KubeError } from "@kubeverb/core"

/** No connection could be made, so nothing was sent. */
export interface ServerUnreachable extends Diagnosis {
  readonly _tag: "ServerUnreachable"
  readonly server: string | undefined
  /** The system's code, such as `ECONNREFUSED`. */
  readonly errno: string | undefined
}

const adviceFor = (errno: string | undefined): readonly [finding: string, remedy: string] => {
  switch (errno) {
    case "ECONNREFUSED":
      return [": the connection was refused", "Check that the cluster is running, and the port of it and of any proxy."]
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return [": a host name did not resolve", "Check the name of the server and of any proxy, and your DNS or VPN."]
    case "EHOSTUNREACH":
    case "ENETUNREACH":
    case "ETIMEDOUT":
    case "UND_ERR_CONNECT_TIMEOUT":
      return [": nothing responded", "Check the VPN, the firewall, and whether the cluster allows your address."]
    default:
      return ["", "Check the context's server address, and any proxy on the way to it."]
  }
}

export const serverUnreachable = ({ reason }: KubeError): ServerUnreachable | undefined => {
  // A connection that broke had reached something, and nothing says why it broke.
  if (reason._tag !== "Unreachable" || reason.mayHaveBeenSent) return undefined
  const { server, errno } = reason
  const [finding, remedy] = adviceFor(errno)
  const summary = `Nothing was sent to ${server ?? "the server"}${finding}.`
  return { _tag: "ServerUnreachable", summary, remedy, server, errno }
}
