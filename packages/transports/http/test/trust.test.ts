import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "@effect/vitest"
import { makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { Http } from "@kubeverb/transport-http"
import { Effect } from "effect"
import { authority, echo, folder, send, serve, strangerCa } from "./servers.ts"

it.live("trusts a certificate that is no root, such as the server's own, but no other", () =>
  Effect.gen(function* () {
    const root = yield* makeAuthority
    const [own, sibling] = [yield* serverCertificate(root), yield* serverCertificate(root)]
    const { options } = yield* serve(echo, { ...own, ca: undefined })
    const trusting = (ca: string) => Effect.provide(send(), Http.layer({ ...options, ca }))
    expect((yield* trusting(own.cert)).code).toBe(200)
    expect((yield* Effect.flip(trusting(sibling.cert))).reason._tag).toBe("Tls")
  }),
)

it.live.skipIf(process.platform !== "linux")("trusts the system's authorities, unless it is given some", () =>
  Effect.gen(function* () {
    const { server } = (yield* serve()).options
    const code = `
      import { raw } from "@kubeverb/raw"
      import { Http } from "@kubeverb/transport-http"
      import * as Effect from "effect/Effect"
      const outcome = Effect.match({ onSuccess: () => "ok", onFailure: ({ reason }) => reason._tag })
      for (const ca of [undefined, ${JSON.stringify(strangerCa)}]) {
        console.log(await Effect.runPromise(raw("/").pipe(Effect.provide(Http.layer({ server: "${server}", ca })), outcome)))
      }`
    const env = { SSL_CERT_FILE: (yield* folder()).write("ca.crt", authority.cert) }
    const args = ["--conditions=@kubeverb/source", "--input-type=module", "-e", code]
    const { stdout } = yield* Effect.promise(() =>
      promisify(execFile)(process.execPath, args, { env, cwd: import.meta.dirname }),
    )
    expect(stdout).toBe("ok\nTls\n")
  }),
)

it.live("gives an error for the wrong name that can be serialised, with its cause", () =>
  Effect.gen(function* () {
    const layer = Http.layer({ ...(yield* serve()).options, tlsServerName: "other.invalid" })
    const error = yield* Effect.flip(Effect.provide(send(), layer))
    expect(JSON.parse(JSON.stringify(error)).reason).toMatchObject({ errno: "ERR_TLS_CERT_ALTNAME_INVALID" })
    expect(JSON.parse(JSON.stringify(error.cause))).toMatchObject({ host: "other.invalid" })
  }),
)
