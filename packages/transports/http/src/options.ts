import { type Impersonation, TaggedError } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import type * as Redacted from "effect/Redacted"
import type { Credential, CredentialSource } from "./credentials/Credential.ts"

/** How connections behave. The kubeconfig and in-cluster transports take these too. */
export interface Tuning {
  /** `false` keeps to HTTP/1.1. By default HTTP/2 is used where the server offers it. */
  readonly http2?: boolean | undefined
  /** `false` asks for responses without gzip, which is quicker on a fast network. */
  readonly compression?: boolean | undefined
  /** A whole response that is longer, after decompression, fails with `TooLarge`. By default 128 MiB. */
  readonly maxResponseBytes?: number | undefined
  /** The time allowed for a connection to open, proxy and TLS included. By default 10 seconds. */
  readonly connectTimeout?: Duration.Input | undefined
  /** How often a connection is pinged. A dead one is noticed within twice this. By default 10 seconds. */
  readonly pingInterval?: Duration.Input | undefined
}

/** The options of `Http.layer`. */
export interface Options extends Tuning {
  /** The API server's URL. If it has a path, that goes before the path of each request. */
  readonly server: string
  /** What `Transport.cluster` calls the cluster. */
  readonly clusterName?: string | undefined
  /** The namespace of a call that names none. By default `"default"`. */
  readonly namespace?: string | undefined
  /** The authorities to trust, as PEM, in place of the system's and Node's own. */
  readonly ca?: string | undefined
  /** The name to look for in the server's certificate, if it is not the URL's host. */
  readonly tlsServerName?: string | undefined
  /** Accepts any certificate, so that whoever is on the way can read and change everything. */
  readonly insecureSkipTlsVerify?: boolean | undefined
  /** A credential, or an Effect that gets one. With neither, requests are anonymous. */
  readonly credentials?: Credential | CredentialSource | undefined
  /**
   * Names `credentials` in errors, if it runs a plugin that may wait for a person to log in. It then keeps running when a
   * request times out, so that the next request can use its result. It should have a time limit of its own.
   */
  readonly credentialPlugin?: string | undefined
  /** Applies to each request that has no `impersonate-*` header of its own. */
  readonly impersonate?: Impersonation.Identity | undefined
  /** An `http:`, `https:` or `socks5:` URL. By default `HTTPS_PROXY` (or `HTTP_PROXY`) and `NO_PROXY` decide. */
  readonly proxy?: string | Redacted.Redacted | undefined
}

/** An option of `Http.layer` cannot be used. It never quotes a credential. */
export class HttpOptionsError extends TaggedError("HttpOptionsError")<{
  /** The option, such as `server`, or the environment variable that stood in for it. */
  readonly field: string
  /** What is wrong with it, as words that follow its name. */
  readonly problem: string
}> {
  override get message(): string {
    return `cannot set up the transport: ${this.field} ${this.problem}`
  }
}
