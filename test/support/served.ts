// The mock or the real server, by project, at an address and with accounts of its own.
import { readFileSync } from "node:fs"
import { createServer, type RequestListener } from "node:http"
import { request as secureRequest } from "node:https"
import { it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { create } from "@kubeverb/crud"
import { Role, RoleBinding, ServiceAccount, SubjectAccessReview } from "@kubeverb/kinds"
import { raw } from "@kubeverb/raw"
import { listen } from "@kubeverb/serving/internal"
import { MockServer } from "@kubeverb/testing"
import { Effect, Schedule } from "effect"
import { cluster, controlPlane, unique } from "./cluster.ts"

export interface Served {
  readonly server: string
  readonly ca: string
  readonly token: string
  readonly namespace: string
  /** The administrator's kubeconfig, parsed. */
  readonly config: any
}

const read = (path: string, namespace: string): Served => {
  const config = JSON.parse(readFileSync(path, "utf8"))
  const { server, "certificate-authority-data": ca } = config.clusters[0].cluster
  return { server, ca: Buffer.from(ca, "base64").toString(), token: config.users[0].user.token, namespace, config }
}

/** As `onCluster`, but the mock too is served over HTTPS. */
export const onServed = (name: string, body: (served: Served) => Effect.gen.Return<void, unknown, any>) =>
  it.live(name, () => {
    const test = (path: string) => Transport.use(({ namespace }) => Effect.gen(() => body(read(path, namespace))))
    if (controlPlane) return Effect.provide(test(controlPlane.kubeconfig), cluster)
    const served = MockServer.layer({ controllers: false, namespace: unique("test") })
    return Effect.provide(
      MockServer.use(({ kubeconfig }) => test(kubeconfig)),
      served,
    )
  })

/** The token of a new ServiceAccount that may do all to these core resources in the namespace. */
export const tokenOf = Effect.fnUntraced(function* (name: string, resources: Array<string> = []) {
  const { namespace } = yield* Transport
  const metadata = { name }
  yield* create(ServiceAccount, { metadata })
  if (resources.length > 0) {
    yield* create(Role, { metadata, rules: [{ apiGroups: [""], resources, verbs: ["*"] }] })
    const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name }
    yield* create(RoleBinding, { metadata, roleRef, subjects: [{ kind: "ServiceAccount", name, namespace }] })
    const user = `system:serviceaccount:${namespace}:${name}`
    const resourceAttributes = { namespace, verb: "get", resource: resources[0] }
    yield* Effect.repeat(create(SubjectAccessReview, { spec: { user, resourceAttributes } }), {
      until: ({ status }) => status.allowed,
      schedule: Schedule.spaced(20),
    })
  }
  const body = { apiVersion: "authentication.k8s.io/v1", kind: "TokenRequest", spec: {} }
  const issued = yield* raw(`/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`, { method: "POST", body })
  return issued.status.token as string
})

/** A web server on loopback that passes `/k8s/…` on to the API server, and adds no credential. It returns its origin. */
export const webServer = ({ server, ca }: Served, others: RequestListener = (_, response) => response.end()) => {
  const forward = ({ url = "", method, headers }) =>
    secureRequest(server + url.slice("/k8s".length), {
      method,
      ca,
      agent: false,
      headers: { ...headers, host: new URL(server).host },
    })
  const web = createServer((request, response) => {
    if (!request.url?.startsWith("/k8s/")) return others(request, response)
    const sent = request.pipe(forward(request)).on("error", () => response.destroy())
    response.on("close", () => sent.destroy())
    sent.on("response", (received) => {
      response.writeHead(received.statusCode!, received.headers).flushHeaders()
      received.on("error", () => response.destroy()).pipe(response)
    })
  }).on("upgrade", (request, socket) => {
    const sent = forward(request).on("error", () => socket.destroy())
    socket.on("error", () => {})
    sent.on("response", ({ statusCode }) => socket.end(`HTTP/1.1 ${statusCode} Refused\r\ncontent-length: 0\r\n\r\n`))
    sent.on("upgrade", ({ headers }, upstream, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`)
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`)
      socket.write(head)
      socket
        .on("close", () => upstream.destroy())
        .pipe(upstream.on("error", () => socket.destroy()))
        .pipe(socket)
    })
    sent.end()
  })
  return Effect.map(listen(web, { port: 0, host: "127.0.0.1" }), (port) => `http://127.0.0.1:${port}`)
}
