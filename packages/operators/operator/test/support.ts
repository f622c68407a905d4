import { type KubeRequest, Middleware } from "@kubeverb/core"
import { create } from "@kubeverb/crud"
import { Operator } from "@kubeverb/operator"
import { installCrd } from "@kubeverb/test/cluster"
import { Effect, Latch, Logger, LogLevel, Stream } from "effect"

export type Site = { spec: Record<string, any>; status?: Record<string, any> }

export const installSites = (scope: "Namespaced" | "Cluster" = "Namespaced") =>
  installCrd<Site>("Site", "sites", { subresources: { status: {} } }, scope)

export const createSite = (kind, name: string, spec = {}, metadata = {}) =>
  create(kind, { metadata: { name, ...metadata }, spec })

/** `logs` gets the warnings and errors, and `lines` all. */
export const logsInto = (logs: Array<string> = [], lines: Array<string> = []) => {
  const logger = Logger.make(({ message, logLevel }) => {
    lines.push(String(message))
    if (LogLevel.isGreaterThan(logLevel, "Info")) logs.push(String(message))
  })
  return Effect.provide(Logger.layer([logger]))
}
Effect.provide(Logger.layer([Logger.make(({ message }) => logs.push(String(message)))]))

/** Starts an operator behind a link that notes its requests, and whose watches can be held up. */
export const start = Effect.fnUntraced(function* (controllers, options = {}, below: Middleware = (layer) => layer) {
  const requests: Array<KubeRequest> = []
  const logs: Array<string> = []
  const lines: Array<string> = []
  const watches = Latch.makeUnsafe(true)
  const link = Middleware.wrap((inner) =>
    Effect.succeed({
      send: (request) => Effect.suspend(() => (requests.push(request), inner.send(request))),
      stream: (request) =>
        Effect.map(inner.stream(request), (response) => ({
          ...response,
          body: Stream.tap(response.body, () => watches.await),
        })),
    }),
  )
  const running = yield* Operator.start(Operator.make({ name: "test", controllers }), options).pipe(
    Middleware.around(link),
    Middleware.around(below),
    logsInto(logs, lines),
  )
  const brief = ({ method, target }: KubeRequest) =>
    [method, target?.kind, target?.name, target?.subresource].filter(Boolean).join(" ")
  return {
    ...running,
    logs,
    lines,
    watches,
    /** The writes, and the reads of single objects, since the last call. */
    sent: () =>
      requests
        .splice(0)
        .filter(({ method, target }) => method !== "GET" || target?.name)
        .map(brief),
  }
})

export const deployment = (name: string, container = {}) => {
  const labels = { app: name }
  const template = { metadata: { labels }, spec: { containers: [{ name: "web", image: "web:1", ...container }] } }
  return { metadata: { name }, spec: { replicas: 1, selector: { matchLabels: labels }, template } }
}
