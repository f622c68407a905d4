import { randomBytes } from "node:crypto"
import { createSecureServer } from "node:http2"
import { join, resolve } from "node:path"
import { Check, KubeError } from "@kubeverb/core"
import { listen, makeAuthority, serverCertificate, temporaryDirectory } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import type { MockControls } from "../MockCluster.ts"
import { optionRules } from "../options.ts"
import { start } from "../start.ts"
import { type Endpoint, MockServerError, type MockServerOptions } from "./Endpoint.ts"
import { respond } from "./respond.ts"
import { writeKubeconfig } from "./writeKubeconfig.ts"

const problemWith = Check.options<MockServerOptions>({ ...optionRules, port: true, kubeconfig: true })

/** Starts a mock behind HTTPS, and writes an administrator's kubeconfig. Both last as long as the scope. */
export const serveHttps = Effect.fnUntraced(function* (
  options: MockServerOptions,
): Effect.fn.Return<{ endpoint: Endpoint; controls: MockControls }, MockServerError | KubeError, Scope.Scope> {
  const problem = problemWith(options)
  if (problem) return yield* KubeError.invalid({ verb: "MockServer" }, problem)
  const { port, kubeconfig: path, ...rest } = options
  const token = randomBytes(32).toString("base64url")
  const tokens = { ...rest.tokens, [token]: { username: "admin", uid: "admin", groups: ["system:masters"] } }
  const { controls } = yield* start({ ...rest, tokens })
  const fork = yield* FiberSet.makeRuntime()
  const authority = yield* makeAuthority

  // Node's default memory for a session, 10 MB, would refuse requests while a large list is on its way.
  const settings = { ...(yield* serverCertificate(authority)), allowHTTP1: true, maxSessionMemory: 4096 }
  const listener = createSecureServer(settings, (request, response) => {
    const fiber = fork(respond(controls, request, response))
    response.once("close", () => fiber.interruptUnsafe())
  })
  const listening = Effect.mapError(
    listen(listener, { port: port ?? 0, host: "127.0.0.1" }),
    (cause) => new MockServerError({ message: `cannot serve the mock: ${cause.message}`, cause }),
  )
  const server = `https://127.0.0.1:${yield* listening}`
  const kubeconfig = resolve(path ?? join(yield* temporaryDirectory("kubeverb-mock-"), "kubeconfig"))
  yield* writeKubeconfig(kubeconfig, { server, ca: authority.cert, token, namespace: rest.namespace })
  return { endpoint: { server, kubeconfig, ca: authority.cert, token: Redacted.make(token) }, controls }
})
