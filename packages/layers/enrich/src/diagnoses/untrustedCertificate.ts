import type { Diagnosis, KubeError } from "@kubeverb/core"

/** The server's certificate did not pass the client's checks. */
export interface UntrustedCertificate extends Diagnosis {
  readonly _tag: "UntrustedCertificate"
  readonly server: string | undefined
  /** Which check failed: who signed it, whom it names, or its dates. */
  readonly problem: "authority" | "name" | "dates"
}

/** Any other failure of TLS, such as a port that speaks plain HTTP, is not about trust. */
const problems = new Map<string | undefined, UntrustedCertificate["problem"]>([
  ["UNABLE_TO_VERIFY_LEAF_SIGNATURE", "authority"],
  ["UNABLE_TO_GET_ISSUER_CERT", "authority"],
  ["UNABLE_TO_GET_ISSUER_CERT_LOCALLY", "authority"],
  ["SELF_SIGNED_CERT_IN_CHAIN", "authority"],
  ["DEPTH_ZERO_SELF_SIGNED_CERT", "authority"],
  ["CERT_SIGNATURE_FAILURE", "authority"],
  ["ERR_TLS_CERT_ALTNAME_INVALID", "name"],
  ["CERT_HAS_EXPIRED", "dates"],
  ["CERT_NOT_YET_VALID", "dates"],
])

const advice = {
  authority: {
    finding: "is not signed by an authority that this client trusts",
    remedy: "Set certificate-authority to this cluster's CA, or fetch the kubeconfig again if the cluster was rebuilt.",
  },
  name: {
    finding: "is for other names",
    remedy: "Connect by a name that it lists, or set tls-server-name to one.",
  },
  dates: {
    finding: "has expired or is not valid yet",
    remedy: "Check this machine's clock, and else have the server's certificate renewed.",
  },
}

export const untrustedCertificate = ({ reason }: KubeError): UntrustedCertificate | undefined => {
  if (reason._tag !== "Tls") return undefined
  const { server, errno } = reason
  const problem = problems.get(errno)
  if (problem === undefined) return undefined
  const { finding, remedy } = advice[problem]
  const summary = `The certificate of ${server ?? "the server"} ${finding}.`
  return { _tag: "UntrustedCertificate", summary, remedy, server, problem }
}
