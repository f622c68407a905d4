import { existsSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { Client } from "@kubeverb/client"
import { Kind, KubeRequest, Middleware } from "@kubeverb/core"
import { create, get, list } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { connect, contexts } from "@kubeverb/fluent"
import { ConfigMap, SelfSubjectReview } from "@kubeverb/kinds"
import { impersonate, withToken } from "@kubeverb/middleware"
import { unique } from "@kubeverb/test/cluster"
import { onServed, tokenOf } from "@kubeverb/test/served"
import { startMock } from "@kubeverb/testing"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { watch } from "@kubeverb/watch"
import { Effect } from "effect"
import { describe, expect, it } from "vitest"

const whoAmI = Effect.map(create(SelfSubjectReview, {}), ({ status }) => status.userInfo.username.replace(/.*:/, ""))

/** Connects, asks, and closes. */
const ask = (options, verb = whoAmI) =>
  Effect.promise(async () => {
    await using connection = connect(options)
    return await connection.run(verb).catch((error) => error.message)
  })

const withUser = (config, user) => ({ ...config, users: [{ ...config.users[0], user }] })

describe("credentials as data", () => {
  onServed("a kubeconfig as JSON, as YAML that Windows saved, or as an object", function* ({ config, server }) {
    const kubeconfigObject = withUser(config, { token: yield* tokenOf("ann") })
    const yaml = Object.entries(kubeconfigObject).map(([key, value]) => `${key}: ${JSON.stringify(value)}\r\n`)
    const json = JSON.stringify(kubeconfigObject)
    for (const source of [
      { kubeconfigObject },
      ...[json, `\uFEFF${json}`, `\uFEFF${yaml.join("")}`].map((kubeconfigText) => ({ kubeconfigText })),
    ]) {
      expect(yield* ask(source)).toBe("ann")
      const name = config["current-context"]
      const expected = [{ name, isCurrent: true, cluster: name, server, user: name }]
      expect(yield* Effect.promise(() => contexts(source))).toMatchObject(expected)
      expect(yield* Client.contexts(source)).toMatchObject(expected)
    }
  })

  onServed("such a kubeconfig runs no program and reads no file, unless that is allowed", function* ({ config, ca }) {
    const token = yield* tokenOf("ann")
    const [tokenFile, caFile, mark] = ["token", "ca", "mark"].map((name) => join(homedir(), unique(name)))
    writeFileSync(tokenFile, token)
    writeFileSync(caFile, ca)
    const apiVersion = "client.authentication.k8s.io/v1"
    const printed = JSON.stringify({ apiVersion, kind: "ExecCredential", status: { token } })
    const script = "fs.writeFileSync(process.argv[1], ''); console.log(process.argv[2])"
    const exec = {
      apiVersion,
      interactiveMode: "Never",
      command: process.execPath,
      args: ["-e", script, mark, printed],
    }
    const [{ name, cluster }] = config.clusters
    const clusters = [{ name, cluster: { server: cluster.server, "certificate-authority": caFile } }]
    const certificate = { "client-certificate": caFile, "client-key": caFile }
    for (const kubeconfigObject of [withUser(config, { tokenFile }), { ...withUser(config, { token }), clusters }]) {
      expect(yield* ask({ kubeconfigObject, allowExec: true })).toContain("pass allowFiles: true")
      expect(yield* ask({ kubeconfigObject, allowFiles: true })).toBe("ann")
    }
    expect(yield* ask({ kubeconfigObject: withUser(config, certificate) })).toContain("pass allowFiles: true")
    const kubeconfigObject = withUser(config, { exec })
    expect(yield* ask({ kubeconfigObject, allowFiles: true })).toContain("pass allowExec: true")
    expect(existsSync(mark)).toBe(false)
    expect(yield* ask({ kubeconfigObject, allowExec: true })).toBe("ann")
  })

  onServed("a server, a CA and a token, or a function that is asked for each request", function* ({ server, ca }) {
    const tokens = [yield* tokenOf("ann"), yield* tokenOf("bob")]
    expect(yield* ask({ server, ca, token: `${tokens[0]}\n` })).toBe("ann")
    expect(yield* ask({ server, ca, token: async () => tokens.shift() }, Effect.all([whoAmI, whoAmI]))).toEqual([
      "ann",
      "bob",
    ])
    expect(yield* ask({ server, ca, token: () => "" })).toContain("the token function must return")
    expect(yield* ask({ server: server.replace("https", "http"), token: "a" })).toContain("in the clear")
  })

  it.each([
    [{ kubeconfigText: undefined }, "kubeconfigText is undefined"],
    [{ server: undefined, token: "secret" }, "server is undefined"],
    [{ server: "https://127.0.0.1", token: undefined }, "token is undefined"],
    [{ token: "secret" }, "token needs server"],
    [{ server: "https://127.0.0.1", token: "Bearer secret" }, 'no "Bearer"'],
    [{ server: "https://127.0.0.1", context: "a" }, "context cannot go with server"],
    [{ kubeconfigText: "secret", kubeconfig: "a" }, "kubeconfig cannot go with kubeconfigText"],
    [{ kubeconfigObject: "secret" }, "kubeconfigObject must be an object"],
    [{ kubeconfigObject: { users: [{ name: "a", token: "secret" }], currentContext: "a" } }, "exportConfig()"],
    [{ kubeconfigText: "" }, "is empty"],
    [{ kubeconfigText: "secret" }, "is not a kubeconfig"],
  ])("%j never means the machine's own cluster", async (options, message) => {
    const byPromise = await (async () => connect(options).run(whoAmI))().catch((error) => error)
    const byEffect = await Effect.runPromise(Effect.flip(Effect.provide(whoAmI, Client.layer(options))))
    for (const error of [byPromise, byEffect]) {
      expect(error.message).toContain(message)
      expect(error.message).not.toContain("secret")
    }
  })
})

describe("withToken", () => {
  onServed("is that user alone, whatever identity the connection has", function* ({ config, token }) {
    const tokens = [yield* tokenOf("ann"), yield* tokenOf("bob")]
    const kubeconfigObject = withUser(config, { token, as: "root", "as-groups": ["system:masters"] })
    const asAdmin = Middleware.make((request, next) =>
      next(KubeRequest.setHeaders({ Authorization: `Bearer ${token}` })(request)),
    )
    const transport = Client.layer({ kubeconfigObject: config }).pipe(asAdmin, impersonate({ user: "root" }))
    for (const options of [{ kubeconfigObject }, { transport }]) {
      yield* Effect.promise(async () => {
        await using connection = connect(options)
        const [ann, bob] = tokens.map((each) => connection.withToken(each))
        const all = [ann, connection, bob, ann.withToken(tokens[1]), ann]
        expect(await Promise.all(all.map(({ run }) => run(whoAmI)))).toEqual(["ann", "root", "bob", "bob", "ann"])
        await expect(connection.withToken("wrong").run(whoAmI)).rejects.toMatchObject({ code: 401 })
        for (const none of [undefined, ""]) expect(() => connection.withToken(none)).toThrow("token must be")
      })
    }
  })

  it("never presents the connection's certificate", async () => {
    await using mock = await startMock({ tokens: { "ann-token": { username: "ann" } } })
    const { cert, key } = await mock.clientCertificate({ name: "root", groups: ["system:masters"] })
    const cluster = { server: mock.server, "certificate-authority-data": btoa(mock.ca) }
    const kubeconfigObject = {
      clusters: [{ name: "a", cluster }],
      users: [{ name: "a", user: { "client-certificate-data": btoa(cert), "client-key-data": btoa(key) } }],
      contexts: [{ name: "a", context: { cluster: "a", user: "a" } }],
    }
    await using connection = connect({ kubeconfigObject, context: "a" })
    expect([await connection.run(whoAmI), await connection.withToken("ann-token").run(whoAmI)]).toEqual(["root", "ann"])
  })

  onServed("shows nothing that was cached or diagnosed as another user", function* ({ config, namespace }) {
    const token = yield* tokenOf("ann", ["configmaps"])
    const sent: Array<string> = []
    const noting = Middleware.make((request, next) => {
      sent.push(`${request.path} ${request.headers["authorization"] === `Bearer ${token}` ? "ann" : "admin"}`)
      return next(request)
    })
    const transport = Kubeconfig.layer({ kubeconfigObject: config, namespace }).pipe(noting, enrichErrors())
    const missing = Effect.flip(get(Kind.of({ apiVersion: "v1", kind: "ConfigMap" }), "absent"))
    yield* Effect.provide(Effect.andThen(missing, Middleware.around(withToken(token))(missing)), transport)
    const paths = ["/api/v1", `/api/v1/namespaces/${namespace}/configmaps/absent`, `/api/v1/namespaces/${namespace}`]
    expect(sent).toEqual(["admin", "ann"].flatMap((user) => paths.map((path) => `${path} ${user}`)))
  })

  onServed("closes only what it started, and is closed with its connection", function* ({ config, namespace }) {
    const token = yield* tokenOf("ann", ["configmaps"])
    yield* create(ConfigMap, { metadata: { name: "a" } })
    yield* Effect.promise(async () => {
      const connection = connect({ kubeconfigObject: config, namespace })
      const [first, second] = [connection.withToken(token), connection.withToken(token)]
      const [one, two] = [first, second].map((each) => each.iterate(watch(ConfigMap))[Symbol.asyncIterator]())
      for (const each of [one, two]) expect((await each.next()).value._tag).toBe("Added")
      await first.close()
      await expect(one.next()).rejects.toThrow("closed")
      expect([await second.run(list(ConfigMap)), (await two.next()).done]).toMatchObject([{ length: 1 }, false])
      await connection.close()
      await expect(two.next()).rejects.toThrow("closed")
    })
  })

  it("refuses a server on http://, which may be a proxy with credentials of its own", async () => {
    await using connection = connect({ server: "http://127.0.0.1:1" })
    await expect(connection.withToken("a").run(whoAmI)).rejects.toThrow("needs an https:// server")
  })
})
