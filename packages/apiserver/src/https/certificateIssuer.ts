import { Check } from "@kubeverb/core"
import { clientCertificate, type KeyPair } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import type { CertificateUser, Endpoint } from "./Endpoint.ts"

const problemWith = Check.options<CertificateUser>({
  name: true,
  groups: Check.rule(Array.isArray, "a list of names"),
  expires: true,
})

/** Issues the client certificates of an authority. A malformed user is a defect of the test. */
export const certificateIssuer =
  (authority: KeyPair): Endpoint["clientCertificate"] =>
  (user) => {
    const problem = problemWith(user) ?? (user?.name ? undefined : "the user needs a name")
    return problem ? Effect.die(new TypeError(`clientCertificate: ${problem}`)) : clientCertificate(authority, user)
  }
