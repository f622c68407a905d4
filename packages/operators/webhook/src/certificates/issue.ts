import { randomUUID } from "node:crypto"
import { issueAuthority, serverCertificate } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import type { KeyPair } from "./KeyPair.ts"

/** A new CA, and the one serving certificate that it signs. The CA's key is not kept, so it can sign no other. */
export const issue = (
  hosts: ReadonlyArray<string>,
  now: number,
  validity: number,
): Effect.Effect<{ readonly ca: string; readonly pair: KeyPair }> =>
  Effect.gen(function* () {
    const dates = { issued: now, expires: new Date(now + validity) }
    const ca = yield* issueAuthority({ name: `webhook CA ${randomUUID()}`, ...dates })
    return { ca: ca.cert, pair: yield* serverCertificate(ca, hosts, { name: "webhook server", ...dates }) }
  })
