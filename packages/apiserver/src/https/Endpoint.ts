// The names in the signatures of `MockServer`, which `testing` exports too. This does not load the server.
import { TaggedError } from "@kubeverb/core"
import type { KeyPair } from "@kubeverb/serving/internal"
import type * as Effect from "effect/Effect"
import type * as Redacted from "effect/Redacted"
import type { Options } from "../options.ts"

/** The options of `Mock.layer`, and where to serve it. `namespace` is also the kubeconfig's. */
export interface MockServerOptions extends Options {
  /** By default a free one. The address is always 127.0.0.1. */
  readonly port?: number | undefined
  /** Where to write the kubeconfig. By default in a temporary folder. A file that no mock wrote is never replaced. */
  readonly kubeconfig?: string | undefined
}

/** How to reach a server that a test started. */
export interface Endpoint {
  /** `https://127.0.0.1:PORT`. */
  readonly server: string
  /** The path of an administrator's kubeconfig. */
  readonly kubeconfig: string
  /** The certificate of the authority that signed the server's, as PEM. */
  readonly ca: string
  /** The administrator's bearer token. */
  readonly token: Redacted.Redacted
  /** A client certificate that the server takes as this user. */
  readonly clientCertificate: (user: CertificateUser) => Effect.Effect<KeyPair>
}

/** Whom a client certificate names. By default it expires in a year. */
export interface CertificateUser {
  readonly name: string
  readonly groups?: ReadonlyArray<string> | undefined
  readonly expires?: Date | undefined
}

/** The mock could not listen on its port, or could not write its kubeconfig. */
export class MockServerError extends TaggedError("MockServerError")<{
  readonly message: string
  readonly cause?: unknown
}> {}
