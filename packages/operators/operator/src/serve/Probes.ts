import { createServer, type Server } from "node:http"
import type { AddressInfo } from "node:net"
import { Check } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Metric from "effect/Metric"
import type * as Scope from "effect/Scope"
import { checked, OperatorError } from "../OperatorError.ts"
import { formatPrometheus } from "./prometheus.ts"

/** The options of `Probes.serve`. */
export interface ProbesOptions {
  /** 0 takes any free port. */
  readonly port: number
  /** By default every interface, which the kubelet needs. */
  readonly host?: string | undefined
  /** What is wrong, for `/healthz`. With no problems it answers 200. It is also run before each scrape. */
  readonly health?: Effect.Effect<ReadonlyArray<string>> | undefined
  /** What is still missing, for `/readyz`. */
  readonly readiness?: Effect.Effect<ReadonlyArray<string>> | undefined
}

type Reply = readonly [code: number, body: string]

const verdict = (problems: ReadonlyArray<string>): Reply =>
  problems.length === 0 ? [200, "ok"] : [500, `${problems.join("\n")}\n`]

const listen = (server: Server, port: number, host: string | undefined): Effect.Effect<void, OperatorError> =>
  Effect.callback((resume) => {
    server.once("error", (cause) => {
      const message = `the probes cannot be served on port ${port}: ${cause.message}`
      resume(Effect.fail(new OperatorError({ reason: { _tag: "CannotListen" }, message, cause })))
    })
    server.listen({ port, host }, () => resume(Effect.void))
  })

/** Serves `/healthz`, `/readyz` and `/metrics`, with every metric of Effect's registry, until the scope closes. */
export const serve = Effect.fnUntraced(function* (
  options: ProbesOptions,
): Effect.fn.Return<{ readonly port: number }, OperatorError, Scope.Scope> {
  const { host, health = Effect.succeed([]), readiness = Effect.succeed([]) } = options
  const port = yield* checked(Check.integer("port", options.port, { min: 0, max: 65_535 }))
  const routes = new Map<string, Effect.Effect<Reply>>([
    ["/healthz", Effect.map(health, verdict)],
    ["/readyz", Effect.map(readiness, verdict)],
    ["/metrics", Effect.map(Effect.andThen(health, Metric.snapshot), (metrics) => [200, formatPrometheus(metrics)])],
  ])
  const fork = yield* FiberSet.makeRuntime()
  const server = createServer(({ url = "" }, response) => {
    const route = routes.get(url.replace(/\/?(?:\?.*)?$/s, "")) ?? Effect.succeed<Reply>([404, "not found\n"])
    const headers = { "content-type": "text/plain; version=0.0.4; charset=utf-8" }
    const reply = Effect.catchDefect(route, (defect) => Effect.succeed(verdict([String(defect)])))
    fork(Effect.map(reply, ([code, body]) => response.writeHead(code, headers).end(body)))
  })
  const close = Effect.callback<void>((resume) => {
    server.close(() => resume(Effect.void))
    server.closeAllConnections()
  })
  yield* Effect.acquireRelease(listen(server, port, host), () => close)
  return { port: (server.address() as AddressInfo).port }
})
