import { mkdirSync } from "node:fs"
import * as http from "node:http"
import { delimiter, join } from "node:path"
import { inspect } from "node:util"
import { describe, expect, it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect, Layer, Result } from "effect"
import { TestClock } from "effect/testing"
import * as fc from "fast-check"
import { stringify } from "yaml"
import {
  authority,
  certificateFor,
  connectProxy,
  echo,
  environment,
  folder,
  json,
  jwt,
  listen,
  send,
  serve,
} from "../../http/test/servers.ts"
import { base64, config, from } from "./configs.ts"
import { savedForms } from "./forms.ts"

const unused = { server: "https://127.0.0.1:1", ca: authority.cert }
const namespace = Transport.useSync((transport) => transport.namespace)
const authorization = Effect.map(json(), ({ headers }) => headers.authorization?.[0])
const failure = (layer) => Effect.flip(Layer.build(layer))

it.effect.each(Object.keys(savedForms))("reads a file saved with %s", (form) =>
  Effect.gen(function* () {
    const { options } = yield* serve()
    const got = yield* Effect.provide(
      Effect.all([authorization, namespace]),
      from(savedForms[form]({ ...options, token: "t" })),
    )
    expect(got).toEqual(["Bearer t", "web"])
  }),
)

describe("which files", () => {
  it.effect("merges KUBECONFIG: the first to name a thing wins, and each file's paths are its own", () =>
    Effect.gen(function* () {
      const { options } = yield* serve()
      const one = yield* folder({ "ca.crt": options.ca })
      const two = yield* folder({ token: "second" })
      const clusters = [{ name: "k", cluster: { server: options.server, "certificate-authority": "ca.crt" } }]
      const files = [
        join(one.path, "missing"),
        "",
        one.write("empty", ""),
        one.write("config", JSON.stringify({ clusters })),
        two.write("config", JSON.stringify(config(unused, { tokenFile: "./token" }))),
        two.write("last", JSON.stringify({ ...config(unused, { token: "third" }), "current-context": "other" })),
      ]
      yield* environment({ KUBECONFIG: files.join(delimiter) })
      expect(yield* Effect.provide(authorization, Kubeconfig.layer())).toBe("Bearer second")
    }),
  )

  it.effect("uses the home folder's file, and says what it looked for when there is none", () =>
    Effect.gen(function* () {
      const home = yield* folder()
      yield* environment({ HOME: home.path, USERPROFILE: home.path, KUBECONFIG: "" })
      const lookedFor = [join(home.path, ".kube", "config")]
      expect(yield* failure(Kubeconfig.layer())).toMatchObject({ _tag: "KubeconfigError", lookedFor })
      mkdirSync(join(home.path, ".kube"))
      home.write(".kube/config", "apiVersion: v1\nclusters: null\ncurrent-context: ''\n")
      expect(yield* failure(Kubeconfig.layer())).toMatchObject({ lookedFor })
      home.write(".kube/config", JSON.stringify(config(unused, {}, {}, { namespace: "home" })))
      expect(yield* Effect.provide(namespace, Kubeconfig.layer())).toBe("home")
    }),
  )

  it.effect("takes a named file that is missing, empty, a folder or too long for an error of its own", () =>
    Effect.gen(function* () {
      const { path, write } = yield* folder()
      const cases = {
        "does not exist": join(path, "none"),
        "is empty": write("empty", "# nothing\n"),
        EISDIR: path,
        "longer than 16 MiB": write("long", Buffer.alloc(16 * 1024 * 1024 + 1, " ")),
      }
      for (const [words, file] of Object.entries(cases)) {
        const error = yield* failure(Kubeconfig.layer({ path: file }))
        expect([error.file, error.lookedFor, error.message]).toEqual([file, undefined, expect.stringContaining(words)])
      }
    }),
  )
})

it.effect("reads hundreds of contexts that share one anchor", () =>
  Effect.gen(function* () {
    const text = [
      "clusters: [{ name: k, cluster: { server: 'https://127.0.0.1:1' } }]",
      "shared: &shared { cluster: k }",
      "contexts:",
      ...Array.from({ length: 500 }, (_, n) => `- { name: c${n}, context: { <<: *shared, namespace: n${n} } }`),
    ].join("\n")
    const transport = yield* Effect.provide(Transport, from(text, {}, { context: "c499" }))
    expect([transport.namespace, transport.cluster?.server]).toEqual(["n499", "https://127.0.0.1:1"])
  }),
)

it.effect("refuses a token file past 1 MiB", () =>
  Effect.gen(function* () {
    const content = config({ server: "https://127.0.0.1:1", ca: authority.cert }, { tokenFile: "token" })
    const error = yield* failure(from(content, { token: "a".repeat(1024 * 1024 + 1) }))
    expect(error.message).toMatch(/tokenFile cannot be used: .* is longer than 1 MiB$/)
  }),
)

it.effect("takes the context and the namespace from the options, then the file", () =>
  Effect.gen(function* () {
    const content = config(unused)
    content.contexts.push({ name: "other", context: { cluster: "k", namespace: "theirs" } })
    const got = yield* Effect.forEach([{}, { context: "other" }, { context: "other", namespace: "mine" }], (options) =>
      Effect.provide(namespace, from(content, {}, options)),
    )
    expect(got).toEqual(["default", "theirs", "mine"])
    expect((yield* failure(from(content, {}, { context: "prod" }))).message).toContain(
      '"prod" (there are: "c", "other")',
    )
  }),
)

describe("clusters", () => {
  it.effect("honours a path, a proxy, a server name, disable-compression and the tuning options", () =>
    Effect.gen(function* () {
      const { options, port } = yield* serve()
      const { host, asked } = yield* connectProxy(port)
      const cluster = { "proxy-url": `http://${host}`, "tls-server-name": "kube.invalid", "disable-compression": true }
      const content = config({ ...options, server: "https://lb.invalid/k8s/c1" }, {}, cluster)
      const got = yield* Effect.provide(json("/api"), from(content, {}, { http2: false }))
      expect([got.url, got.httpVersion, got.headers["accept-encoding"]]).toEqual(["/k8s/c1/api", "1.1", undefined])
      expect(asked).toEqual(["lb.invalid:443"])
    }),
  )

  it.effect("skips verification only when told", () =>
    Effect.gen(function* () {
      const bare = { ...(yield* serve()).options, ca: "" }
      expect((yield* Effect.flip(Effect.provide(send(), from(config(bare))))).reason._tag).toBe("Tls")
      expect((yield* Effect.provide(send(), from(config(bare, {}, { "insecure-skip-tls-verify": true })))).code).toBe(
        200,
      )
    }),
  )

  it.effect.each(["http://", ""])("sends no credential in the clear, to %j and an address", (scheme) =>
    Effect.gen(function* () {
      const { port } = yield* listen(http.createServer(echo as never))
      const content = config({ server: `${scheme}127.0.0.1:${port}`, ca: "" }, { token: "t", as: "ann" })
      const { headers } = yield* Effect.provide(json(), from(content))
      expect([headers.authorization, headers["impersonate-user"]]).toEqual([undefined, ["ann"]])
    }),
  )
})

describe("users", () => {
  const idToken = jwt({ exp: 9_999_999_999 })

  it.effect.each([
    [{}, undefined],
    [{ username: "a", password: "b" }, "Basic YTpi"],
    [{ token: "inline", tokenFile: "token" }, "Bearer filed"],
    [{ token: "inline", tokenFile: "missing" }, "Bearer inline"],
    [{ token: "inline", exec: { command: "never-run" } }, "Bearer inline"],
    [{ "auth-provider": { name: "oidc", config: { "id-token": idToken } } }, `Bearer ${idToken}`],
  ])("sends what kubectl does for %j", ([user, expected]) =>
    Effect.gen(function* () {
      const { options } = yield* serve()
      expect(yield* Effect.provide(authorization, from(config(options, user), { token: "filed\n" }))).toBe(expected)
    }),
  )

  it.effect("sends no expired id-token, and points to an exec plugin", () =>
    Effect.gen(function* () {
      const server = yield* serve()
      const user = { "auth-provider": { name: "oidc", config: { "id-token": jwt({ exp: 60 }) } } }
      const error = yield* Effect.flip(Effect.provide(send(), from(config(server.options, user))))
      expect(error.reason).toEqual({ _tag: "Credentials", expiredAt: "1970-01-01T00:01:00.000Z" })
      expect([error.message, server.opened]).toEqual([expect.stringContaining("exec plugin"), 0])
    }),
  )

  it.effect("reads a certificate's files again as they rotate, beside a token", () =>
    Effect.gen(function* () {
      const { write } = yield* folder()
      const issue = (name) =>
        Effect.map(certificateFor(name), ({ cert, key }) => [write("crt", cert), write("key", key)])
      const [cert, key] = yield* issue("ann")
      const content = config((yield* serve()).options, { "client-certificate": cert, "client-key": key, token: "t" })
      const [before, , , after] = yield* Effect.provide(
        Effect.all([json(), issue("bob"), TestClock.adjust("1 minute"), json()]),
        from(content),
      )
      expect([before.subject, after.subject, after.headers.authorization]).toEqual(["ann", "bob", ["Bearer t"]])
    }),
  )
})

describe("a broken kubeconfig", () => {
  const secret = "hunter2"
  const user = (fields) => config(unused, fields)
  const cluster = (fields) => config(unused, {}, fields)
  const [K, U] = ['clusters["k"].cluster', 'users["u"].user']
  const noCa = { "certificate-authority-data": null }
  const pem = `-----BEGIN CERTIFICATE-----\n${secret}\n-----END CERTIFICATE-----\n`
  const exec = { apiVersion: "client.authentication.k8s.io/v1", command: "x" }

  it.effect.each<[string, object]>([
    ["kind", { kind: "Secret" }],
    ["clusters", { clusters: { k: {} } }],
    ["users", { users: [{ name: "u", user: { token: secret } }, { name: "u" }] }],
    ["current-context", { ...user({}), "current-context": "" }],
    ["current-context", { ...user({}), "current-context": "gone" }],
    ['contexts["c"].context.cluster', { ...user({}), clusters: [] }],
    ['contexts["c"].context.user', { ...user({}), users: [] }],
    ['contexts["c"].context.namespace', config(unused, {}, {}, { namespace: 2024 })],
    [`${K}.server`, cluster({ server: null })],
    [`${K}.server`, cluster({ server: "127.0.0.1:1" })],
    [`${K}.server`, cluster({ server: `https://me:${secret}@127.0.0.1` })],
    [`${K}.proxy-url`, cluster({ "proxy-url": `ftp://me:${secret}@127.0.0.1` })],
    [`${K}.certificate-authority`, cluster({ "certificate-authority": "ca.crt" })],
    [`${K}.certificate-authority`, cluster({ ...noCa, "certificate-authority": "missing" })],
    [`${K}.certificate-authority-data`, cluster({ "certificate-authority-data": pem })],
    [`${K}.certificate-authority-data`, cluster({ "certificate-authority-data": base64(pem) })],
    [`${K}.insecure-skip-tls-verify`, cluster({ "insecure-skip-tls-verify": true })],
    [`${K}.insecure-skip-tls-verify`, cluster({ ...noCa, "insecure-skip-tls-verify": "false" })],
    [`${U}.token`, user({ token: [secret] })],
    [U, user({ token: `${secret}\nmore` })],
    [U, user({ token: secret, password: secret })],
    [`${U}.tokenFile`, user({ tokenFile: "missing" })],
    [`${U}.client-key`, user({ "client-certificate-data": base64(pem) })],
    [`${U}.client-key`, user({ "client-certificate-data": base64(pem), "client-key": pem })],
    [U, user({ "client-certificate-data": base64(pem), "client-key-data": base64(pem) })],
    [`${U}.as`, user({ "as-groups": ["a"] })],
    [`${U}.auth-provider.name`, user({ "auth-provider": { name: "gcp", config: { "access-token": secret } } })],
    [`${U}.auth-provider.config.id-token`, user({ "auth-provider": { name: "oidc" } })],
    [`${U}.exec.apiVersion`, user({ exec: { ...exec, apiVersion: "client.authentication.k8s.io/v1alpha1" } })],
    [`${U}.exec.args`, user({ exec: { ...exec, args: [secret, 1] } })],
    [`${U}.exec.interactiveMode`, user({ exec: { ...exec, interactiveMode: "Sometimes" } })],
  ])("names the file and the field, and no secret (%#)", ([field, content]) =>
    Effect.gen(function* () {
      const error = yield* failure(from(content))
      expect(error).toMatchObject({ _tag: "KubeconfigError", field, file: expect.stringMatching(/config$/) })
      expect(error.message).toContain(`${error.file}: ${field}`)
      expect(inspect(error, { depth: 10 })).not.toContain(secret)
    }),
  )

  const laughs = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join()}]`)
  it.effect.each([
    ["line 3", `users:\n- user:\n    token: "${secret}\\q"\n`],
    ["line 2", `users:\n\ttoken: ${secret}\n`],
    ["alias", `token: *${secret}\n`],
    ["expands too far", ["a0: &a0 x", ...laughs].join("\n")],
    ["more than 200 levels", `a: ${"[".repeat(20_000)}`],
    ["more than 1000000 tokens", "\n".repeat(1_000_001)],
    ["more than 1000 anchors and aliases", `a: &a x\nb: [${"*a,".repeat(1000)}]`],
    ["not a kubeconfig", secret],
  ])("that is not YAML of the right shape is refused without a quotation (%#)", ([words, text]) =>
    Effect.gen(function* () {
      const error = yield* failure(from(text))
      expect(error.message).toContain(words)
      expect(inspect(error, { depth: 10 })).not.toContain(secret)
    }),
  )

  it("gives a KubeconfigError or a transport, whatever is in it", async () => {
    const keys = (names: string) => fc.constantFrom(...names.split(" "))
    const junk = fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 2 }))
    const execs = fc.dictionary(keys("command args env interactiveMode provideClusterInfo"), junk, { maxKeys: 2 })
    const users = fc.oneof(
      fc.dictionary(
        keys("token username password as as-groups as-user-extra auth-provider exec client-certificate-data"),
        junk,
        { maxKeys: 3 },
      ),
      execs.map((more) => ({ exec: { ...exec, ...more } })),
    )
    const clusters = fc.dictionary(
      keys("server proxy-url tls-server-name certificate-authority-data extensions"),
      junk,
      { maxKeys: 2 },
    )
    const clean = stringify(user({ token: "t" }))
    const insertion = fc.string({
      unit: fc.constantFrom(..."\n\t\0 :-&*!|>[]{}'\"%#?".split(""), "<<", "!!binary ", "---"),
    })
    const contents = fc.oneof(
      fc.tuple(users, clusters).map(([someUser, someCluster]) => config(unused, someUser, someCluster)),
      fc.tuple(fc.nat(clean.length), insertion).map(([at, text]) => clean.slice(0, at) + text + clean.slice(at)),
      fc.uint8Array(),
    )
    const property = fc.asyncProperty(contents, async (content) => {
      const result = await Effect.runPromise(Effect.result(Effect.provide(namespace, from(content))))
      expect(Result.isSuccess(result) || result.failure._tag === "KubeconfigError").toBe(true)
    })
    await fc.assert(property, { seed: 1, numRuns: 400 })
  })
})
