import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import * as Client from "@kubeverb/client"
import { close, configure, connect, GenericKind, K8s, kind } from "@kubeverb/fluent"
import { Fault } from "@kubeverb/testing"
import * as Mock from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { onTestFinished } from "vitest"
import { authority, folder, serve, strangerCa } from "../../../transports/http/test/servers.ts"
import { configMap, names, open } from "./support.ts"

const kubeconfig = (server: string, user = {}, ca = authority.cert) =>
  JSON.stringify({
    "current-context": "here",
    clusters: [{ name: "shop", cluster: { server, "certificate-authority-data": btoa(ca) } }],
    users: [{ name: "me", user }],
    contexts: [{ name: "here", context: { cluster: "shop", user: "me" } }],
  })

/** A test with a server that echoes each request, and a folder for kubeconfigs. */
const withServer = (name: string, test: (given) => Promise<void>) =>
  it.live(name, () =>
    Effect.gen(function* () {
      const [server, files] = [yield* serve(), yield* folder()]
      const to = (...args: Parameters<typeof kubeconfig>) =>
        open({ kubeconfig: files.write("config", kubeconfig(...args)) })
      yield* Effect.promise(() => test({ server, url: server.options.server, files, to }))
    }),
  )

const echoed = async (connection) => JSON.parse(await connection.K8s(GenericKind).Raw("/version"))

withServer("shares connections between 1,000 requests, and closes them", async ({ server, url, to }) => {
  const connection = to(url)
  for (let round = 0; round < 20; round++) await Promise.all(Array.from({ length: 50 }, () => echoed(connection)))
  expect(server.opened).toBeLessThanOrEqual(2)
  await connection.close()
  await expect.poll(() => server.open.size, { timeout: 30_000 }).toBe(0)
  expect((await echoed(connection)).url).toBe("/version")
})

withServer("honours a kubeconfig's as, tokenFile and path", async ({ url, files, to }) => {
  const connection = to(`${url}/k8s/one`, { as: "guest", tokenFile: files.write("token", "secret") })
  expect(await echoed(connection)).toMatchObject({
    url: "/k8s/one/version",
    headers: { "impersonate-user": ["guest"], authorization: ["Bearer secret"] },
  })
  expect(await connection.waitForCluster()).toEqual({ name: "shop", server: `${url}/k8s/one`, skipTLSVerify: false })
})

withServer("sends no token for a user who has none, even in a pod", async ({ url, files }) => {
  files.write("token", "the pod's")
  const inCluster = { directory: files.path, host: "127.0.0.1", port: Number(new URL(url).port) }
  const transport = Client.layer({ path: files.write("config", kubeconfig(url)), inCluster })
  expect((await echoed(open({ transport }))).headers.authorization).toBeUndefined()
})

withServer("invents no status when the CA is wrong or the server is down", async ({ server, url, files, to }) => {
  await expect(echoed(to(url, {}, strangerCa))).rejects.toMatchObject({ reason: "Tls", status: undefined })
  server.raw.close()
  const transport = Client.layer({ path: files.write("config", kubeconfig(url)), retry: { times: 0 } })
  const error = await echoed(open({ transport })).catch((error) => error)
  expect(error).toMatchObject({ reason: "Unreachable", status: undefined, statusText: error.message })
})

withServer("waits for a kubeconfig that is not there yet", async ({ url, files }) => {
  const path = join(files.path, "later")
  const connection = open({ kubeconfig: path })
  const early = await Promise.allSettled([echoed(connection), echoed(connection)])
  const missing = { reason: { name: "K8sError", message: expect.stringContaining(path) } }
  expect(early).toMatchObject([missing, missing])
  await expect(connection.waitForCluster(0)).rejects.toThrow(/^Cluster not ready: .*later/)
  const ready = connection.waitForCluster()
  files.write("later", kubeconfig(url))
  expect((await ready).server).toBe(url)
})

it("waits until the server answers, and no longer than it was asked to", async () => {
  const late = open({ transport: Mock.layer().pipe(Fault.unreachable({ times: 2 })) })
  expect(await late.waitForCluster()).toEqual({ name: "", server: "", skipTLSVerify: false })
  const mute = open({ transport: Mock.layer().pipe(Fault.latency("1 hour")) })
  await expect(mute.waitForCluster(0)).rejects.toThrow("Cluster not ready: the server did not respond")
})

it("binds K8s, and builders made before, to what configure chose", async () => {
  onTestFinished(close)
  const maps = K8s(kind.ConfigMap).InNamespace("default")
  for (const name of ["one", "two"]) {
    configure({ transport: Mock.layer({ objects: [configMap(name)] }) })
    expect(names(await maps.Get())).toEqual([name])
  }
  await close()
  expect(names(await maps.Get())).toEqual(["two"])
})

it("rejects the calls that a close cuts short", async () => {
  const { K8s, close } = open({ transport: Mock.layer().pipe(Fault.latency("1 hour", { when: { name: "slow" } })) })
  for (const isOpen of [false, true]) {
    const call = expect(K8s(kind.ConfigMap).Get("slow")).rejects.toThrow("the connection was closed")
    if (isOpen) await K8s(kind.ConfigMap).Get()
    await close()
    await call
  }
})

it("refuses options that would leave it on the machine's own cluster", () => {
  for (const options of [
    "config.yaml",
    Mock.layer(),
    { path: "config.yaml" },
    { transport: Mock.layer },
    { transport: undefined },
    { transport: Mock.layer(), namespace: "shop" },
  ]) {
    expect(() => connect(options)).toThrow(TypeError)
  }
})
