// What the certificate's Secret holds. This is format 1, which every later release must read.
import { X509Certificate } from "node:crypto"
import { isIP } from "node:net"
import type { Secret } from "@kubeverb/kinds"
import { backdateMillis } from "@kubeverb/serving/internal"
import * as Result from "effect/Result"
import { type KeyPair, parsePair } from "./KeyPair.ts"

export interface Keyring {
  /** `ca.crt`: the CAs of `current` and `next`, and earlier ones that a replica may still be serving under. */
  readonly bundle: string
  /** `tls.crt` and `tls.key`: what every replica serves. */
  readonly current: KeyPair
  /** `next.crt` and `next.key`: what they will serve, once the API server trusts it. */
  readonly next?: KeyPair | undefined
}

const certificatesIn = (bundle: string): Array<X509Certificate> =>
  (bundle.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []).flatMap((pem) =>
    Result.getOrElse(
      Result.try(() => [new X509Certificate(pem)]),
      () => [],
    ),
  )

/** A bundle with one more CA, and without those that have expired. */
export const addToBundle = (bundle: string, ca: string, now: number): string =>
  certificatesIn(`${bundle}\n${ca}`)
    .filter(({ validTo }) => Date.parse(validTo) > now)
    .join("")

/** Whether an API server that has the bundle would accept the pair for each of the hosts. */
export const isUsable = (pair: KeyPair, bundle: string, hosts: ReadonlyArray<string>, now: number): boolean => {
  const certificate = Result.getOrUndefined(parsePair(pair))
  return (
    certificate !== undefined &&
    Date.parse(certificate.validTo) > now &&
    hosts.every((host) => (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host))) &&
    certificatesIn(bundle).some((ca) => certificate.verify(ca.publicKey))
  )
}

/** Whether two thirds of a usable certificate's life have passed. */
export const isDue = ({ cert }: KeyPair, now: number): boolean => {
  const { validFrom, validTo } = new X509Certificate(cert)
  const start = Date.parse(validFrom) + backdateMillis
  const end = Date.parse(validTo)
  return now >= end - (end - start) / 3
}

export const fromSecret = (secret: Secret | undefined): Keyring => {
  const text = (key: string): string => Buffer.from(secret?.data?.[key] ?? "", "base64").toString()
  const pair = (name: string): KeyPair => ({ cert: text(`${name}.crt`), key: text(`${name}.key`) })
  return { bundle: text("ca.crt"), current: pair("tls"), next: text("next.crt") ? pair("next") : undefined }
}

/** The Secret's `data`. A key that is `undefined` is to be removed. */
export const toData = ({ bundle, current, next }: Keyring): Record<string, string | undefined> => {
  const files = {
    "ca.crt": bundle,
    "tls.crt": current.cert,
    "tls.key": current.key,
    "next.crt": next?.cert,
    "next.key": next?.key,
  }
  return Object.fromEntries(
    Object.entries(files).map(([key, text]) => [key, text && Buffer.from(text).toString("base64")]),
  )
}
