import type { TokenRequest } from "@kubeverb/kinds/authentication/v1"
import type { ServiceAccount } from "@kubeverb/kinds/core/v1"
import type { Rules } from "../Rules.ts"

const mountable = "kubernetes.io/enforce-mountable-secrets"

/** The rules of a ServiceAccount. */
export const serviceAccount: Rules<ServiceAccount> = {
  prepare(object) {
    if (object.secrets) object.secrets = object.secrets.map(({ name = "" }) => ({ name }))
  },
  warnings: ({ metadata }, old) =>
    metadata.annotations?.[mountable] !== undefined && old?.metadata.annotations?.[mountable] === undefined
      ? [
          `metadata.annotations[${mountable}]: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets`,
        ]
      : [],
  deleteReturnsObject: true,
}

/** The rules of a TokenRequest. */
export const tokenRequest: Rules<TokenRequest> = {
  defaults({ spec }) {
    spec.expirationSeconds ??= 3600
  },
}
