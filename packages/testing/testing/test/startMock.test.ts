import { once } from "node:events"
import { existsSync } from "node:fs"
import * as https from "node:https"
import { type AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { list } from "@kubeverb/crud"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import { attach, exec } from "@kubeverb/pod"
import { makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { ControlPlane, Fault, Recorder, type RunningMock, startMock } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { expect, it, onTestFinished } from "vitest"
import { WebSocket } from "ws"

const maps = "/api/v1/namespaces/default/configmaps"
const map = (name: string, metadata = {}) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, ...metadata } })
const pod = {
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "a" },
  spec: { containers: [{ name: "a", image: "a" }] },
}

const started = async (options = {}) => {
  const mock = await startMock(options)
  onTestFinished(mock.close)
  return mock
}

const post = (mock: RunningMock, path: string, body: object) =>
  mock.serve({ method: "POST", path, headers: { "content-type": "application/json" }, body: JSON.stringify(body) })

const connect = (mock: RunningMock, subresource: string, token = mock.token) =>
  new WebSocket(`${mock.server}/api/v1/namespaces/default/pods/a/${subresource}`, "v4.channel.k8s.io", {
    ca: mock.ca,
    headers: { authorization: `Bearer ${token}` },
  })

it("its controls are Promises, and closing removes its kubeconfig", async () => {
  const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: "u" }]
  const mock = await started({ objects: [map("owner", { uid: "u" }), map("child", { ownerReferences })] })
  const deleted: Array<string | undefined> = []
  const stop = await mock.onChange((before, after) => after ?? deleted.push(before?.metadata.name))
  const release = await mock.holdGarbageCollection()
  await mock.serve({ method: "DELETE", path: `${maps}/owner` })
  expect(deleted).toEqual(["owner"])
  await release()
  expect(deleted).toEqual(["owner", "child"])
  await stop()
  await mock.compact()
  const { body } = await mock.serve({ method: "GET", path: maps, query: { watch: "1", resourceVersion: "8" } })
  expect(await json(body as AsyncIterable<Uint8Array>)).toMatchObject({ type: "ERROR", object: { code: 410 } })
  await mock.close()
  expect(existsSync(mock.kubeconfig)).toBe(false)
})

it("serves exec and attach to kubeverb's own client, with more input and output than a connection holds", async () => {
  const mock = await started({ objects: [pod], pods: { a: { attach: () => ({ stdout: "attached" }) } } })
  await mock.supplyPods({
    a: {
      exec: async ({ stdin, stdout }) => {
        for await (const chunk of stdin) await stdout(chunk)
        return {}
      },
    },
  })
  const stdin = "0123456789".repeat(500_000)
  const [echoed, attached] = await Effect.runPromise(
    Effect.all([exec(Pod, "a", ["cat"], { stdin }), attach(Pod, "a")]).pipe(
      Effect.provide(Kubeconfig.layer({ path: mock.kubeconfig })),
    ),
  )
  expect([echoed.stdout === stdin, attached.stdout]).toEqual([true, "attached"])
})

it("a pod reads what a client sent before it hung up, and is then stopped", async () => {
  const ended = Promise.withResolvers<string>()
  const portForward = async ({ incoming, write }) => {
    let read = ""
    for await (const chunk of incoming) read += Buffer.from(chunk).toString()
    try {
      for (;;) await write("more")
    } finally {
      ended.resolve(read)
    }
  }
  const socket = connect(await started({ objects: [pod], pods: { a: { portForward } } }), "portforward?ports=80")
  await once(socket, "open")
  for (let count = 0; count < 100; count++) socket.send(Buffer.from("\0a"))
  socket.close()
  expect(await ended.promise).toBe("a".repeat(100))
})

it("a WebSocket needs a user who may open it", async () => {
  let runs = 0
  const exec = () => ({ exitCode: runs++ })
  const mock = await started({ objects: [pod], pods: { a: { exec } }, tokens: { ann: { username: "ann" } } })
  const refusal = async (token: string) => (await once(connect(mock, "exec?command=ls", token), "error"))[0].message
  expect([await refusal("wrong"), await refusal("ann"), runs]).toEqual([
    expect.stringContaining("401"),
    expect.stringContaining("403"),
    0,
  ])
})

it("takes the client certificates of its own authority, and lets anyone check its health", async () => {
  const [mock, other] = [await started(), await started()]
  const send = async (path: string, options = {}, body?: string) => {
    const request = https.request(mock.server + path, { ca: mock.ca, agent: false, ...options })
    const [response] = await once(request.end(body), "response")
    return [response.statusCode, Buffer.concat(await response.toArray()).toString()]
  }
  const whoIs = (pair: object) =>
    send("/apis/authentication.k8s.io/v1/selfsubjectreviews", { ...pair, method: "POST" }, "{}")
  const ann = { name: "ann", groups: ["a", "b"] }
  expect(JSON.parse((await whoIs(await mock.clientCertificate(ann)))[1]).status.userInfo).toMatchObject({
    username: "ann",
    groups: ["a", "b", "system:authenticated"],
  })
  expect((await send(maps, await mock.clientCertificate(ann)))[0]).toBe(403)
  expect((await whoIs(await other.clientCertificate(ann)))[0]).toBe(401)
  expect((await whoIs(await mock.clientCertificate({ ...ann, expires: new Date(Date.now() - 60_000) })))[0]).toBe(401)
  expect([await send("/healthz"), (await send(maps))[0]]).toEqual([[200, "ok"], 401])
})

it("calls a webhook on loopback, and under no other name", async () => {
  const pair = await Effect.runPromise(Effect.flatMap(makeAuthority, serverCertificate))
  const called: Array<string | undefined> = []
  const deny = async (request, response) => {
    called.push(request.url)
    const { apiVersion, kind, request: review } = (await json(request)) as any
    response.end(JSON.stringify({ apiVersion, kind, response: { uid: review.uid, allowed: false } }))
  }
  const server = https.createServer(pair, (request, response) => void deny(request, response))
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => void server.close())
  const codeWith = async (host: string, options = {}) => {
    const url = `https://${host}:${(server.address() as AddressInfo).port}//validate/`
    const rules = [{ apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"], operations: ["CREATE"] }]
    const clientConfig = { url, caBundle: btoa(pair.cert) }
    const webhooks = [
      { name: "a.example.com", sideEffects: "None", admissionReviewVersions: ["v1"], rules, clientConfig },
    ]
    const type = { apiVersion: "admissionregistration.k8s.io/v1", kind: "ValidatingWebhookConfiguration" }
    const mock = await started({ objects: [{ ...type, metadata: { name: "a" }, webhooks }], ...options })
    return (await post(mock, maps, map("a"))).code
  }
  // This address is the server above too, so even a broken guard would not leave the machine. It would fail the call.
  expect(await codeWith("[::ffff:127.0.0.1]")).toBe(201)
  expect(await codeWith("127.0.0.1", { loopbackWebhooks: false })).toBe(201)
  expect(called).toEqual([])
  expect([await codeWith("127.0.0.1"), await codeWith("localhost")]).toEqual([400, 400])
  expect(called).toEqual(["/validate?timeout=10s", "/validate?timeout=10s"])
})

it("every function refuses an option that it does not know", async () => {
  const mock = await started()
  const withFault = (fault) =>
    Effect.runPromise(Effect.provide(list(ConfigMap), fault(Mock.layer())) as Effect.Effect<unknown>)
  const calls: Record<string, () => unknown> = {
    host: () => startMock({ host: "localhost" } as never),
    podStartUp: () => startMock({ workloads: { podStartUp: 1 } } as never),
    log: () => mock.supplyPods({ a: { log: "" } } as never),
    group: () => mock.clientCertificate({ name: "a", group: "b" } as never),
    header: () => mock.serve({ method: "GET", path: "/", header: {} } as never),
    flags: () => Effect.runPromise(Effect.scoped(ControlPlane.start({ flags: [] } as never))),
    asset: () => Effect.runPromise(ControlPlane.locate("etcd", { asset: "" } as never)),
    verbs: () => withFault(Fault.unreachable({ when: { verbs: "apply" } as never })),
    names: () => withFault(Fault.loseAnswer({ when: { names: "a" } as never })),
    times: () => withFault(Fault.fail({ code: 500, times: 1 } as never)),
    methods: () => Recorder.make().requests({ methods: "GET" } as never),
  }
  for (const [name, call] of Object.entries(calls)) {
    await expect(async () => call(), name).rejects.toThrow(`"${name}" is not one of the options`)
  }
})
