// Helm reads the cluster through this server, and not with credentials of its own. So it sees the very cluster that the
// run writes to, can write nothing, and can be shown the kinds of CRDs that the run has yet to create.
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { createServer, type IncomingMessage } from "node:http"
import type { AddressInfo } from "node:net"
import { Kind, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import { historyOf, type Revision } from "./revision.ts"

interface Response {
  readonly code: number
  readonly body: string
}

interface Group {
  readonly name: string
  readonly versions: ReadonlyArray<{ readonly groupVersion: string; readonly version: string }>
}

const failure = (code: number, message: string): Response => ({
  code,
  body: JSON.stringify({ apiVersion: "v1", kind: "Status", status: "Failure", code, message }),
})

const withGroups = (body: string, kinds: ReadonlyArray<Kind.Resource>): string => {
  const list = JSON.parse(body) as { groups: Array<Group> }
  const groups = new Map(list.groups.map((group) => [group.name, group]))
  for (const kind of kinds) {
    const name = Kind.group(kind)
    const added = { groupVersion: kind.apiVersion, version: kind.apiVersion.slice(name.length + 1) }
    const group = groups.get(name) ?? { name, versions: [], preferredVersion: added }
    if (group.versions.some(({ version }) => version === added.version)) continue
    groups.set(name, { ...group, versions: [...group.versions, added] })
  }
  return JSON.stringify({ ...list, groups: [...groups.values()] })
}

const withResources = ({ code, body }: Response, kinds: ReadonlyArray<Kind.Resource>): string => {
  const served = code === 200 ? (JSON.parse(body) as { resources: Array<object> }).resources : []
  const added = kinds.map(({ kind, plural, scope }) => ({
    name: plural,
    kind,
    namespaced: scope === "Namespaced",
    verbs: ["get", "list"],
  }))
  const groupVersion = kinds[0]?.apiVersion
  return JSON.stringify({ apiVersion: "v1", kind: "APIResourceList", groupVersion, resources: [...served, ...added] })
}

const read = Effect.fnUntraced(function* (
  url: string,
  kinds: ReadonlyArray<Kind.Resource>,
  last: Revision | undefined,
) {
  const [path = "", search] = url.split("?")
  const query = Object.fromEntries(new URLSearchParams(search))
  // A chart's lookup has no selector.
  if (last && path.endsWith("/secrets") && query["labelSelector"]?.split(",").includes("owner=helm"))
    return { code: 200, body: historyOf(last) }
  const response = yield* Effect.catch(Verb.send(KubeRequest.make({ verb: "helm", path, query })), (error) =>
    Effect.succeed(failure(error.code ?? 502, error.status?.message ?? error.message)),
  )
  if (path === "/apis" && response.code === 200) return { code: 200, body: withGroups(response.body, kinds) }
  const here = kinds.filter(({ apiVersion }) => path === `/apis/${apiVersion}`)
  const isKnown = response.code === 200 || response.code === 404
  return here.length > 0 && isKnown ? { code: 200, body: withResources(response, here) } : response
})

/** Serves the cluster read-only on loopback, as if it also had `kinds` and the `last` revision, to those who know the returned URL. */
export const startRelay = Effect.fnUntraced(function* (kinds: ReadonlyArray<Kind.Resource>, last?: Revision) {
  const prefix = `/${randomUUID()}`
  const fork = yield* FiberSet.makeRuntime<Transport>()
  const respond = ({ method, url = "" }: IncomingMessage): Effect.Effect<Response, never, Transport> =>
    method === "GET" && url.startsWith(`${prefix}/`)
      ? Effect.catchDefect(read(url.slice(prefix.length), kinds, last), () =>
          Effect.succeed(failure(502, "not valid JSON")),
        )
      : Effect.succeed(failure(403, "a chart that is being rendered can only read the cluster"))
  const server = createServer((request, out) => {
    const send = ({ code, body }: Response) => out.writeHead(code, { "content-type": "application/json" }).end(body)
    fork(Effect.map(respond(request), send))
  })
  yield* Effect.acquireRelease(
    Effect.promise(() => once(server.listen(0, "127.0.0.1"), "listening")),
    () => Effect.sync(() => server.close().closeAllConnections()),
  )
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`
})
