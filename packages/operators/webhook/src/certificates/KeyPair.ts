import { createPrivateKey, X509Certificate } from "node:crypto"
import * as Result from "effect/Result"
import type * as Stream from "effect/Stream"
import { messageOf, type WebhookError } from "../WebhookError.ts"

/** A certificate and its private key, both as PEM. */
export interface KeyPair {
  readonly cert: string
  readonly key: string
}

/** The serving certificate: its first value, and each renewal. */
export type Certificate<R = never> = Stream.Stream<KeyPair, WebhookError, R>

export const isSamePair = (left: KeyPair, right: KeyPair): boolean => left.cert === right.cert && left.key === right.key

/** The certificate of a pair whose key belongs to it, or what is wrong. */
export const parsePair = ({ cert, key }: KeyPair): Result.Result<X509Certificate, string> =>
  Result.try({
    try: () => {
      const parsed = new X509Certificate(cert)
      if (!parsed.checkPrivateKey(createPrivateKey(key))) throw new Error("the key is not that of the certificate")
      return parsed
    },
    catch: messageOf,
  })
