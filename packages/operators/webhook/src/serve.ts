import type { Server } from "node:https"
import { Check } from "@kubeverb/core"
import { listen } from "@kubeverb/serving/internal"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Certificate, KeyPair } from "./certificates/KeyPair.ts"
import { endpoints } from "./endpoints.ts"
import { Router } from "./Router.ts"
import { checked, invalidOption, messageOf, WebhookError } from "./WebhookError.ts"
import type { WebhookSet } from "./WebhookSet.ts"

/** The options of `Webhook.serve`. */
export interface ServeOptions<R = never> {
  /** From `Certificate.fromFiles` or `Certificate.selfManaged`, or any stream of key pairs. */
  readonly certificate: Certificate<R>
  /** By default 9443. 0 takes any free port. */
  readonly port?: number | undefined
  /** By default every interface. */
  readonly host?: string | undefined
}

const problemWith = Check.options<ServeOptions>({ certificate: true, port: true, host: true })

/** Longer than the 90 seconds of the API server's client, so that it never sends on a connection that we are closing. */
const keepAliveTimeout = 120_000
const drainMillis = 15_000
const idleGraceMillis = 200

/** Lets the requests under way finish. A busy client first gets a moment to learn from a response that we are closing. */
const drain = (server: Server, router: Router): Effect.Effect<void> =>
  Effect.callback((resume) => {
    router.isDraining = true
    const deadline = setTimeout(() => {
      server.closeAllConnections()
      resume(Effect.void)
    }, drainMillis)
    const close = (): void => {
      server.close(() => {
        clearTimeout(deadline)
        resume(Effect.void)
      })
      // Node waits for a connection that has yet to carry a request, and the API server keeps such spare ones.
      router.whenIdle(() => server.closeAllConnections())
    }
    server.getConnections((_, count) => setTimeout(close, count > 0 ? idleGraceMillis : 0))
  })

const noCertificate = (why: string, cause?: unknown): WebhookError =>
  new WebhookError({ reason: { _tag: "NoCertificate" }, message: `the webhooks have no certificate: ${why}`, cause })

/** Gives the server each certificate as it comes, and returns once it has the first. */
const useCertificate = Effect.fnUntraced(function* <R>(server: Server, certificate: Certificate<R>) {
  const first = yield* Deferred.make<void, WebhookError>()
  const report = (error: WebhookError): Effect.Effect<unknown> =>
    Deferred.isDoneUnsafe(first)
      ? Effect.logError("the certificate was not renewed", error)
      : Deferred.fail(first, error)
  const use = ({ cert, key }: KeyPair): Effect.Effect<unknown> =>
    Effect.matchEffect(
      Effect.try({
        try: () => server.setSecureContext({ cert, key }),
        catch: (cause) => noCertificate(messageOf(cause), cause),
      }),
      { onFailure: report, onSuccess: () => Deferred.succeed(first, undefined) },
    )
  yield* Stream.runForEach(certificate, use).pipe(
    Effect.catch(report),
    Effect.catchDefect((defect) => report(noCertificate(messageOf(defect), defect))),
    Effect.andThen(Deferred.fail(first, noCertificate("the stream gave none"))),
    Effect.forkScoped,
  )
  yield* Deferred.await(first)
})

/** Serves the webhooks over HTTPS, each at `/NAME`, until the scope closes. Requests under way then get 15 seconds. */
export const serve = Effect.fnUntraced(function* <R, CertificateR = never>(
  set: WebhookSet<R>,
  options: ServeOptions<CertificateR>,
): Effect.fn.Return<{ readonly port: number }, WebhookError, R | CertificateR | Scope.Scope> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* invalidOption(problem)
  if (!Stream.isStream(options?.certificate))
    return yield* invalidOption("certificate must come from Certificate.fromFiles or Certificate.selfManaged")
  const port = yield* checked(Check.integer("port", options.port ?? 9443, { min: 0, max: 65_535 }))
  const router = new Router(yield* endpoints(set), yield* Effect.context())
  const { createServer } = yield* Effect.promise(() => import("node:https"))
  const server = createServer(
    { keepAliveTimeout, requestTimeout: 30_000, handshakeTimeout: 10_000 },
    (request, response) => router.handle(request, response),
  )
  yield* useCertificate(server, options.certificate)
  const listening = Effect.mapError(listen(server, { port, host: options.host }, drain(server, router)), (cause) => {
    const message = `the webhooks cannot be served on port ${port}: ${cause.message}`
    return new WebhookError({ reason: { _tag: "CannotListen" }, message, cause })
  })
  return { port: yield* listening }
})
