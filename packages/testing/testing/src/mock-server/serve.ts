import { once } from "node:events"
import { createSecureServer } from "node:http2"
import type { AddressInfo, Socket } from "node:net"
import { join, resolve } from "node:path"
import { MockCluster } from "@kubeverb/transport-mock"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import { makeAuthority, serverCertificate } from "../internal/certificates.ts"
import type { Endpoint } from "../internal/kubeconfig.ts"
import { temporaryDirectory } from "../internal/temporaryDirectory.ts"
import { writeKubeconfig } from "./kubeconfigFile.ts"
import { toMockServerError, type MockServerError } from "./MockServerError.ts"
import { respond } from "./respond.ts"

/** Where to serve a mock. */
export interface ServeOptions {
  /** By default a free one. The address is always 127.0.0.1. */
  readonly port?: number | undefined
  /** Where to write the kubeconfig. By default in a temporary folder. A file that no mock wrote is never replaced. */
  readonly kubeconfig?: string | undefined
}

/** Serves the mock over HTTPS, and writes a kubeconfig with `token`, which the mock must know. */
export const serve = Effect.fnUntraced(function* (
  options: ServeOptions & { readonly namespace?: string | undefined },
  token: string,
): Effect.fn.Return<Endpoint, MockServerError, MockCluster | Scope.Scope> {
  const mock = yield* MockCluster
  const fork = yield* FiberSet.makeRuntime()
  const authority = yield* makeAuthority

  // Node's default memory for a session, 10 MB, would refuse requests while a large list is on its way.
  const settings = { ...(yield* serverCertificate(authority)), allowHTTP1: true, maxSessionMemory: 4096 }
  const listener = createSecureServer(settings, (request, response) => {
    const fiber = fork(respond(mock, request, response))
    response.once("close", () => fiber.interruptUnsafe())
  })
  const sockets = new Set<Socket>()
  listener.on("connection", (socket: Socket) => sockets.add(socket.once("close", () => sockets.delete(socket))))
  yield* Effect.acquireRelease(
    Effect.tryPromise({
      try: async () => once(listener.listen({ port: options.port ?? 0, host: "127.0.0.1" }), "listening"),
      catch: toMockServerError("cannot serve the mock"),
    }),
    () =>
      Effect.callback<void>((resume) => {
        listener.close(() => resume(Effect.void))
        for (const socket of sockets) socket.destroy()
      }),
  )

  const server = `https://127.0.0.1:${(listener.address() as AddressInfo).port}`
  const kubeconfig = resolve(options.kubeconfig ?? join(yield* temporaryDirectory("kubeverb-mock-"), "kubeconfig"))
  yield* writeKubeconfig(kubeconfig, { server, ca: authority.cert, token, namespace: options.namespace })
  return { server, kubeconfig, ca: authority.cert, token: Redacted.make(token) }
})
