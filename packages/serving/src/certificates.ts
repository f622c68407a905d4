import { isIP } from "node:net"
import * as Effect from "effect/Effect"
import type { CertificateExtension } from "selfsigned"

/** A certificate and its private key, both as PEM. */
export interface KeyPair {
  readonly cert: string
  readonly key: string
}

/** Whom a certificate names, and when it is valid: by default for a year from now. */
interface Subject {
  readonly name: string
  readonly groups?: ReadonlyArray<string> | undefined
  readonly issued?: number | undefined
  readonly expires?: Date | undefined
}

/** A certificate is valid from this long before it was issued, for peers whose clocks are behind. */
export const backdateMillis = 3_600_000

const issue = (
  subject: Subject,
  ca: KeyPair | undefined,
  extensions: Array<CertificateExtension>,
): Effect.Effect<KeyPair> =>
  Effect.promise(async () => {
    const { generate } = await import("selfsigned")
    const { name, groups = [], issued = Date.now(), expires } = subject
    const fields = [{ shortName: "CN", value: name }, ...groups.map((value) => ({ shortName: "O", value }))]
    const { cert, private: key } = await generate(fields, {
      keyType: "ec",
      algorithm: "sha256",
      notBeforeDate: new Date(issued - backdateMillis),
      ...(expires && { notAfterDate: expires }),
      ...(ca && { ca }),
      extensions,
    })
    return { cert, key }
  })

/** A self-signed certificate authority. */
export const issueAuthority = (subject: Subject): Effect.Effect<KeyPair> =>
  issue(subject, undefined, [
    { name: "basicConstraints", cA: true, critical: true },
    { name: "keyUsage", keyCertSign: true, critical: true },
  ])

/** A new authority for a server that lasts as long as a test. */
export const makeAuthority: Effect.Effect<KeyPair> = issueAuthority({ name: "kubeverb throwaway CA" })

/** A server's certificate for these names and addresses, by default those of loopback. */
export const serverCertificate = (
  ca: KeyPair,
  hosts: ReadonlyArray<string> = ["127.0.0.1", "::1", "localhost"],
  subject: Subject = { name: "kubeverb server" },
): Effect.Effect<KeyPair> =>
  issue(subject, ca, [
    { name: "extKeyUsage", serverAuth: true },
    {
      name: "subjectAltName",
      altNames: hosts.map((host) => (isIP(host) ? { type: 7, ip: host } : { type: 2, value: host })),
    },
  ])

/** A client's certificate, which an API server takes as that user. */
export const clientCertificate = (ca: KeyPair, user: Subject): Effect.Effect<KeyPair> =>
  issue(user, ca, [{ name: "extKeyUsage", clientAuth: true }])
