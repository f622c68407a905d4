import { randomBytes } from "node:crypto"
import { join, resolve } from "node:path"
import { Check, KubeError } from "@kubeverb/core"
import { makeAuthority, serverCertificate, temporaryDirectory } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import type { MockControls } from "../MockCluster.ts"
import { optionRules } from "../options.ts"
import { start } from "../start.ts"
import { certificateIssuer } from "./certificateIssuer.ts"
import type { Endpoint, MockServerError, MockServerOptions } from "./Endpoint.ts"
import { listenHttps } from "./listenHttps.ts"
import { writeKubeconfig } from "./writeKubeconfig.ts"

const problemWith = Check.options<MockServerOptions>({
  ...optionRules,
  port: true,
  kubeconfig: Check.rule((path) => typeof path === "string" && path !== "", "a path"),
})

/** Starts a mock behind HTTPS, and writes an administrator's kubeconfig. Both last as long as the scope. */
export const serveHttps = Effect.fnUntraced(function* (
  options: MockServerOptions,
  verb = "MockServer",
): Effect.fn.Return<{ endpoint: Endpoint; controls: MockControls }, MockServerError | KubeError, Scope.Scope> {
  const problem = problemWith(options)
  if (problem) return yield* KubeError.invalid({ verb }, problem)
  const { port = 0, kubeconfig: path, loopbackWebhooks = true, ...rest } = options
  const token = randomBytes(32).toString("base64url")
  const tokens = { ...rest.tokens, [token]: { username: "admin", uid: "admin", groups: ["system:masters"] } }
  const mock = yield* start({ ...rest, tokens, loopbackWebhooks })
  const authority = yield* makeAuthority
  const ca = authority.cert
  const serving = yield* serverCertificate(authority)
  const server = yield* listenHttps(mock, { ...serving, host: "127.0.0.1", port, clientCa: ca })
  const kubeconfig = resolve(path ?? join(yield* temporaryDirectory("kubeverb-mock-"), "kubeconfig"))
  yield* writeKubeconfig(kubeconfig, { server, ca, token, namespace: rest.namespace })
  const clientCertificate = certificateIssuer(authority)
  return {
    endpoint: { server, kubeconfig, ca, token: Redacted.make(token), clientCertificate },
    controls: mock.controls,
  }
})
