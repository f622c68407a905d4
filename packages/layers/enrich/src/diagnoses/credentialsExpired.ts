import type { Diagnosis, KubeError } from "@kubeverb/core"

/** The token or the client certificate says itself that it has expired. A wrong token gets the same 401. */
export interface CredentialsExpired extends Diagnosis {
  readonly _tag: "CredentialsExpired"
  /** In ISO 8601. */
  readonly expiredAt: string
}

export const credentialsExpired = ({ reason }: KubeError): CredentialsExpired | undefined => {
  const expiredAt = reason._tag === "Unauthorized" || reason._tag === "Credentials" ? reason.expiredAt : undefined
  if (expiredAt === undefined) return undefined
  return {
    _tag: "CredentialsExpired",
    summary: `The credential expired at ${expiredAt}.`,
    remedy: "Log in again or issue a new one. An exec plugin or a token file is renewed while the program runs.",
    expiredAt,
  }
}
