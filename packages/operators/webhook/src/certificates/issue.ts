import { randomUUID } from "node:crypto"
import { isIP } from "node:net"
import * as Effect from "effect/Effect"
import type { KeyPair } from "./KeyPair.ts"

/** A certificate is valid from this long before it was issued, for API servers whose clocks are behind. */
export const backdateMillis = 3_600_000

/** A new CA, and the one serving certificate that it signs. The CA's key is not kept, so it can sign no other. */
export const issue = (
  hosts: ReadonlyArray<string>,
  now: number,
  validity: number,
): Effect.Effect<{ readonly ca: string; readonly pair: KeyPair }> =>
  Effect.promise(async () => {
    const { generate } = await import("selfsigned")
    const shared = {
      keyType: "ec",
      algorithm: "sha256",
      notBeforeDate: new Date(now - backdateMillis),
      notAfterDate: new Date(now + validity),
    } as const
    const ca = await generate([{ shortName: "CN", value: `webhook CA ${randomUUID()}` }], {
      ...shared,
      extensions: [
        { name: "basicConstraints", cA: true, critical: true },
        { name: "keyUsage", keyCertSign: true, critical: true },
      ],
    })
    const serving = await generate([{ shortName: "CN", value: "webhook server" }], {
      ...shared,
      ca: { cert: ca.cert, key: ca.private },
      extensions: [
        { name: "extKeyUsage", serverAuth: true },
        {
          name: "subjectAltName",
          altNames: hosts.map((host) => (isIP(host) ? { type: 7, ip: host } : { type: 2, value: host })),
        },
      ],
    })
    return { ca: ca.cert, pair: { cert: serving.cert, key: serving.private } }
  })
