// Plants a secret in each place where a user can put one, provokes errors, and looks for it in all that they leave behind.
import { inspect } from "node:util"
import { expect } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { Client } from "@kubeverb/client"
import { KubeRequest, Middleware } from "@kubeverb/core"
import { create, get, modify, Patch, patch, replace } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { connect, K8sError } from "@kubeverb/fluent"
import { Deployment, Job, Pod, Secret, StatefulSet } from "@kubeverb/kinds"
import { load, parse } from "@kubeverb/manifest"
import { logging, readOnly, retry, timeout, tracing, warnings } from "@kubeverb/middleware"
import { exec } from "@kubeverb/pod"
import { raw } from "@kubeverb/raw"
import { Http } from "@kubeverb/transport-http"
import { waitFor } from "@kubeverb/watch"
import { ensure } from "@kubeverb/workload"
import { Effect, Logger, Redacted, References, Tracer } from "effect"
import { environment, folder, jwt, serve, strangerCa } from "../packages/transports/http/test/servers.ts"
import { installCrd, onCluster } from "./support/cluster.ts"
import { runPod } from "./support/kubelet.ts"

const secret = "hunter2xyz12"
const pin = 918273645
const base64 = (text: string) => Buffer.from(text).toString("base64")
const token = jwt({ sub: "somebody", secret })
const planted = new RegExp([secret, pin, base64(secret), token.split(".")[1]].join("|"))

const observed = Middleware.around((layer) => layer.pipe(warnings(), logging(), tracing(), enrichErrors()))

/** Runs calls that must each fail, and checks every error, log line and span. Returns the errors' reasons, or else their tags. */
const expectNoLeak = Effect.fnUntraced(function* (calls: Record<string, Effect.Effect<unknown, unknown, never>>) {
  const leaks = []
  const reasons = new Set<string>()
  for (const [name, call] of Object.entries(calls)) {
    const [lines, spans] = [[], []]
    const logger = Logger.map(Logger.formatJson, (line) => void lines.push(line))
    const tracer = Tracer.make({ span: (options) => spans[spans.push(new Tracer.NativeSpan(options)) - 1] })
    const error = yield* Effect.flip(Effect.as(call, new Error(`${name} has succeeded`))).pipe(
      Effect.tap((error) => Effect.logError(error)),
      Effect.provide(Logger.layer([logger])),
      Effect.provideService(References.MinimumLogLevel, "All"),
      Effect.withTracer(tracer),
    )
    reasons.add(error.reason?._tag ?? error._tag)
    const traces = spans.map(({ name, attributes, events, status }) => ({ name, attributes, events, status }))
    const all = [error, new K8sError(error), traces]
    const texts = [
      error.message,
      ...lines,
      JSON.stringify(all.slice(0, 2)),
      inspect(all, { depth: 20, maxStringLength: null }),
    ]
    const found = texts.find((text) => planted.test(text))
    if (found)
      leaks.push(`${name}: ${found.slice(Math.max(0, found.search(planted) - 300), found.search(planted) + 200)}`)
  }
  expect(leaks, leaks.join("\n")).toEqual([])
  return [...reasons].toSorted()
})

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))

onCluster("an object or a patch that the server refuses", function* () {
  const metadata = { name: "a" }
  const labels = { app: "a" }
  const env = [{ name: "PASSWORD", value: secret }]
  const pod = (more = {}) => ({ containers: [{ name: "a", image: "a:1", env, args: [secret], ...more }] })
  const job = (more?) => ({
    metadata,
    spec: { suspend: true, template: { spec: { restartPolicy: "Never", ...pod(more) } } },
  })
  const deployment = (more?) => ({
    metadata,
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod(more) } },
  })
  const stringData = { password: secret }
  const properties = { password: { type: "string", pattern: "^x" }, token: { type: "string", enum: ["x"] } }
  const Login = yield* installCrd("Login", "logins", { schema: { openAPIV3Schema: { type: "object", properties } } })
  yield* apply(Secret, { metadata, stringData, immutable: true })
  yield* apply(Job, job())
  yield* apply(Deployment, deployment())
  yield* apply(StatefulSet, deployment())
  yield* apply(Pod, { metadata, spec: pod() })
  yield* runPod("db", { exec: () => ({ stdout: secret, exitCode: 1 }) })
  const containers = (list) => ({ spec: { template: { spec: { containers: list } } } })
  const calls = {
    "a name that is taken": create(Secret, { metadata, stringData }),
    "a missing namespace": create(Secret, { metadata: { name: "a", namespace: "nowhere" }, stringData }),
    "an immutable Secret": apply(Secret, { metadata, stringData: { password: `${secret}2` }, immutable: true }),
    "another manager's key": apply(Secret, { metadata, stringData: { password: "b" } }, { fieldManager: "other" }),
    "a stale version": replace(Secret, { metadata: { name: "a", resourceVersion: "1" }, stringData }),
    "a Secret that is too large": create(Secret, {
      metadata: { name: "b" },
      stringData: { a: secret.repeat(300_000) },
    }),
    "data that is not base64": create(Secret, { metadata: { name: "b" }, data: { a: `${secret}!` } }),
    "a number in an applied Secret": apply(Secret, { metadata, stringData: { pin } }),
    "a number in a created Secret": create(Secret, { metadata, stringData: { pin } }),
    "a number in a patched Secret": patch(Secret, "a", Patch.merge({ stringData: { pin } })),
    "a list for a map": apply(Secret, { metadata, data: [secret] }),
    "a malformed Docker config": create(Secret, {
      metadata: { name: "b" },
      type: "kubernetes.io/dockerconfigjson",
      stringData: { ".dockerconfigjson": secret },
    }),
    "an unknown field in a create": create(Secret, { metadata, stringData, colour: secret }),
    "an unknown field in a patch": patch(Secret, "a", Patch.merge({ colour: secret })),
    "an unknown kind": applyManifest({ apiVersion: "v1", kind: "Secrit", metadata, stringData }),
    "a changed Job": apply(Job, job({ image: "a:2" })),
    "a changed Pod": apply(Pod, { metadata, spec: pod({ env: [{ name: "PASSWORD", value: "new" }] }) }),
    "a changed StatefulSet": patch(StatefulSet, "a", Patch.merge({ spec: { serviceName: "b" } })),
    "a number in env": apply(Deployment, deployment({ env: [{ name: "PIN", value: pin }] })),
    "a map for env": apply(Deployment, deployment({ env: stringData })),
    "text for an entry of env": apply(Deployment, deployment({ env: [`PASSWORD=${secret}`] })),
    "env with no name": apply(Deployment, deployment({ env: [{ value: secret }] })),
    "env twice": apply(Deployment, deployment({ env: [...env, ...env] })),
    "a value and a valueFrom": apply(
      Deployment,
      deployment({ env: [{ ...env[0], valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }] }),
    ),
    "a patch with no merge key": patch(Deployment, "a", Patch.strategic(containers([{ env }]))),
    "a patch with an unknown directive": patch(
      Deployment,
      "a",
      Patch.strategic(containers([{ name: "a", env, $patch: "b" }])),
    ),
    "a patch with a wrong order": patch(
      Deployment,
      "a",
      Patch.strategic(containers([{ name: "a", env, "$setElementOrder/env": [{ name: "B" }] }])),
    ),
    "a patch with wrong keys to retain": patch(
      Deployment,
      "a",
      Patch.strategic(containers([{ name: "a", env, $retainKeys: ["name"] }])),
    ),
    "a patch with text for a list": patch(Deployment, "a", Patch.strategic(containers([{ name: "a", env: secret }]))),
    "a patch with a list of text": patch(Deployment, "a", Patch.strategic(containers([{ name: "a", env: [secret] }]))),
    "a strategic patch of a custom kind": patch(Login, "a", Patch.strategic(stringData)),
    "a failed test": patch(Secret, "a", Patch.json([{ op: "test", path: "/data/password", value: secret }])),
    "a missing path": patch(Secret, "a", Patch.json([{ op: "add", path: "/a/b", value: secret }])),
    "an unknown operation": patch(Secret, "a", Patch.json([{ op: "set", path: "/data/a", value: secret }])),
    "a custom kind's password": create(Login, { metadata, password: secret, token: secret }),
    "malformed JSON": raw("/api/v1/namespaces/default/secrets", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: `{"stringData":{"a":"${secret}"`,
    }),
    "a refused user": raw("/api/v1/secrets", {
      query: { token: secret },
      headers: { "impersonate-user": "guest", "x-key": secret },
    }),
    "a wait": waitFor(Secret, "a", "deleted", { timeout: 200 }),
    "a failed command": exec(Pod, "db", ["login", secret], { stdin: secret }),
    "a guard": Middleware.around(readOnly())(apply(Secret, { metadata, stringData })),
    "text for an object": apply(Secret, `{ stringData: { password: ${secret} } }`),
    "text for options": get(Secret, "a", secret),
    "a Redacted value": apply(Secret, { metadata, stringData: { a: Redacted.make(secret) } }),
    "a renamed object": modify(Secret, "a", (current) => ({ ...current, metadata: { name: "b" } })),
    "text for a workload's env": ensure(Deployment, { name: "b", containers: [{ name: "a", env: `A=${secret}` }] }),
    "a number in a workload's env": ensure(Deployment, { name: "b", containers: [{ name: "a", env: { pin } }] }),
  }
  const reasons =
    "AlreadyExists ApplyConflict BadRequest CommandFailed Conflict Forbidden Invalid InvalidInput InvalidRequest NotFound ServerError Timeout TooLarge UnknownKind Unsupported"
  expect(yield* expectNoLeak(mapValues(calls, observed))).toEqual(reasons.split(" "))
})

onCluster("a credential or a header, on a connection that fails", function* () {
  const { options } = yield* serve(({ url, socket }, response) => {
    const code = Number(url.slice(1, 4))
    if (url.startsWith("/cut")) socket.destroy()
    else if (code === 200)
      response.writeHead(200, { "content-type": "application/json" }).end(`{"data":{"a":"${secret}"`)
    else if (code) response.writeHead(code, { location: `/login?token=${secret}`, "set-cookie": secret }).end()
  })
  const withKey = Middleware.make((request, next) => next(KubeRequest.setHeaders({ "x-key": secret })(request)))
  const call = (path: string, more = {}, request = {}) => {
    const layer = Http.layer({ ...options, http2: false, credentials: { token: Redacted.make(secret) }, ...more })
    const limit = timeout(path === "/hang" ? 50 : "10 seconds")
    return Effect.provide(
      observed(raw(`${path}?key=${secret}`, request)),
      layer.pipe(withKey, limit, retry({ times: 1, delay: 0 })),
    )
  }
  const reasons = yield* expectNoLeak({
    ...Object.fromEntries(
      ["/200", "/302", "/401", "/410", "/429", "/503", "/cut", "/hang"].map((path) => [path, call(path)]),
    ),
    "another authority": call("/200", { ca: strangerCa }),
    "a proxy that is no proxy": call("/200", { proxy: options.server.replace("https://", `http://ann:${secret}@`) }),
    "a malformed proxy": call("/200", { proxy: `ftp://ann:${secret}@127.0.0.1` }),
    "a password in the URL": call("/200", { server: options.server.replace("//", `//ann:${secret}@`) }),
    "a bare token": call("/200", { credentials: { token: secret } }),
    "a misplaced token": call("/200", { token: secret }),
    "a token of two lines": call("/200", { credentials: { token: Redacted.make(`${secret}\n${secret}`) } }),
    "a token for its file": call("/200", { credentials: Http.tokenFile(token) }),
    "a header of two lines": call("/200", {}, { headers: { authorization: `${secret}\n${secret}` } }),
  })
  expect(reasons).toEqual(
    "Credentials Decode Gone HttpOptionsError InvalidRequest ServerError Timeout Tls TooManyRequests Unauthorized Unexpected Unreachable".split(
      " ",
    ),
  )
})

onCluster("a kubeconfig or a manifest that cannot be used", function* () {
  const { write } = yield* folder()
  const { options } = yield* serve()
  const config = (user = `token: ${secret}`) => `apiVersion: v1
current-context: c
clusters: [{ name: c, cluster: { server: "${options.server}" } }]
contexts: [{ name: c, context: { cluster: c, user: u } }]
users:
- name: u
  user:
    ${user}
`
  let files = 0
  const client = (given) => Effect.provide(raw("/version"), Client.layer(given))
  const withUser = (user: string) => client({ path: write(`config-${files++}`, config(user)) })
  const manifest = (value: string) => `apiVersion: v1\nkind: Secret\nstringData:\n  password: ${value}\n`
  const reasons = yield* expectNoLeak({
    "text for a path": client({ path: config() }),
    "one line for a path": client({ path: config().replaceAll("\n", " ") }),
    "JSON for a path": client({ path: JSON.stringify({ users: [{ user: { token: secret } }] }) }),
    "base64 for a path": client({ path: base64(`apiVersion: v1\n${secret}`) }),
    "text for a context": client({ path: write("config", config()), context: config() }),
    "text in KUBECONFIG": Effect.scoped(Effect.andThen(environment({ KUBECONFIG: config() }), client({}))),
    "text for the Promise API": Effect.tryPromise({
      try: () => connect({ kubeconfig: config() }).run(raw("/version")),
      catch: (error) => error,
    }),
    "a misplaced token": client({ token: secret }),
    "malformed YAML": withUser(`token: "${secret}`),
    "an alias": withUser(`token: *${secret}`),
    "a number": withUser(`token: ${pin}`),
    "a token for its file": withUser(`tokenFile: ${token}`),
    "a key for its file": withUser(`client-certificate: ${base64(`-----BEGIN KEY-${secret}`)}`),
    "a plugin's arguments and output": withUser(
      `exec: ${JSON.stringify({ apiVersion: "client.authentication.k8s.io/v1", command: "echo", args: [secret], env: [{ name: "KEY", value: secret }] })}`,
    ),
    "a manifest for its path": load(manifest(secret)),
    ...Object.fromEntries(
      ["!", "!!", "&", "*", "@", "|", '"', "[", "a\n  password: "].map((start) => [
        start,
        parse(manifest(start + secret)),
      ]),
    ),
  })
  expect(reasons).toEqual(["Credentials", "KubeconfigError", "ManifestError"])
})
