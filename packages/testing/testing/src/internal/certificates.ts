import { isIP } from "node:net"
import * as Effect from "effect/Effect"
import type * as Selfsigned from "selfsigned"

/** A certificate and its private key, both as PEM. */
export interface KeyPair {
  readonly cert: string
  readonly key: string
}

type Options = NonNullable<Parameters<typeof Selfsigned.generate>[1]>

const issue = (name: string, groups: ReadonlyArray<string>, options: Options): Effect.Effect<KeyPair> =>
  Effect.promise(async () => {
    const { generate } = await import("selfsigned")
    const subject = [{ shortName: "CN", value: name }, ...groups.map((value) => ({ shortName: "O", value }))]
    const notBeforeDate = new Date(Date.now() - 3_600_000)
    const issued = await generate(subject, { keyType: "ec", algorithm: "sha256", notBeforeDate, ...options })
    return { cert: issued.cert, key: issued.private }
  })

export const makeAuthority: Effect.Effect<KeyPair> = issue("kubeverb throwaway CA", [], {
  extensions: [
    { name: "basicConstraints", cA: true, critical: true },
    { name: "keyUsage", keyCertSign: true, digitalSignature: true, critical: true },
  ],
})

export const serverCertificate = (
  ca: KeyPair,
  hosts: ReadonlyArray<string> = ["127.0.0.1", "::1", "localhost"],
): Effect.Effect<KeyPair> =>
  issue("kubeverb server", [], {
    ca,
    extensions: [
      { name: "extKeyUsage", serverAuth: true },
      {
        name: "subjectAltName",
        altNames: hosts.map((host) => (isIP(host) ? { type: 7, ip: host } : { type: 2, value: host })),
      },
    ],
  })

export const clientCertificate = (
  ca: KeyPair,
  user: {
    readonly name: string
    readonly groups?: ReadonlyArray<string> | undefined
    readonly expires?: Date | undefined
  },
): Effect.Effect<KeyPair> =>
  issue(user.name, user.groups ?? [], {
    ca,
    extensions: [{ name: "extKeyUsage", clientAuth: true }],
    ...(user.expires && { notAfterDate: user.expires }),
  })
