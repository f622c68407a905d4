import { Check } from "@kubeverb/core"
import { listen } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Metric from "effect/Metric"
import type * as Scope from "effect/Scope"
import { checked, invalidOption, OperatorError } from "../OperatorError.ts"
import { processMetrics } from "./processMetrics.ts"
import { formatPrometheus } from "./prometheus.ts"

/** The options of `Probes.serve`. */
export interface ProbesOptions {
  /** 0 takes any free port. */
  readonly port: number
  /** By default every interface, which the kubelet needs. */
  readonly host?: string | undefined
  /** What is wrong, for `/healthz`. With no problems it responds with 200. It is also run before each scrape. */
  readonly health?: Effect.Effect<ReadonlyArray<string>> | undefined
  /** What is still missing, for `/readyz`. */
  readonly readiness?: Effect.Effect<ReadonlyArray<string>> | undefined
}

const problemWith = Check.options<ProbesOptions>({ port: true, host: true, health: true, readiness: true })

type Reply = readonly [code: number, body: string]

const verdict = (problems: ReadonlyArray<string>): Reply =>
  problems.length === 0 ? [200, "ok"] : [500, `${problems.join("\n")}\n`]

/** Serves `/healthz`, `/readyz` and `/metrics`, with every metric of Effect's registry, until the scope closes. */
export const serve = Effect.fnUntraced(function* (
  options: ProbesOptions,
): Effect.fn.Return<{ readonly port: number }, OperatorError, Scope.Scope> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* invalidOption(problem)
  const { host, health = Effect.succeed([]), readiness = Effect.succeed([]) } = options
  const port = yield* checked(Check.integer("port", options.port, { min: 0, max: 65_535 }))
  const scrape = Effect.andThen(Effect.andThen(health, yield* processMetrics), Metric.snapshot)
  const routes = new Map<string, Effect.Effect<Reply>>([
    ["/healthz", Effect.map(health, verdict)],
    ["/readyz", Effect.map(readiness, verdict)],
    ["/metrics", Effect.map(scrape, (metrics) => [200, formatPrometheus(metrics)])],
  ])
  const fork = yield* FiberSet.makeRuntime()
  // An import of node:http reads all its exports, and that loads Node's own fetch: 50 ms and several megabytes.
  const server = process.getBuiltinModule("node:http").createServer(({ url = "" }, response) => {
    const route = routes.get(url.replace(/\/?(?:\?.*)?$/s, "")) ?? Effect.succeed<Reply>([404, "not found\n"])
    const headers = { "content-type": "text/plain; version=0.0.4; charset=utf-8" }
    const reply = Effect.catchDefect(route, (defect) => Effect.succeed(verdict([String(defect)])))
    fork(Effect.map(reply, ([code, body]) => response.writeHead(code, headers).end(body)))
  })
  const listening = Effect.mapError(listen(server, { port, host }), (cause) => {
    const message = `the probes cannot be served on port ${port}: ${cause.message}`
    return new OperatorError({ reason: { _tag: "CannotListen" }, message, cause })
  })
  return { port: yield* listening }
})
