import { once } from "node:events"
import { createServer } from "node:http"
import * as Fluent from "@kubeverb/fluent"
import * as Ours from "@kubeverb/fluent-compat"
import { Mock } from "@kubeverb/transport-mock"
import * as Theirs from "kubernetes-fluent-client"
import { expect, it, onTestFinished, vi } from "vitest"
import { project } from "./project.ts"

const { write, run } = project()

it("has all of fluent, and all that kubernetes-fluent-client exports but its models", () => {
  expect(Object.keys(Theirs).filter((name) => !(name in Ours))).toEqual(["models"])
  const shared = Object.entries(Fluent).filter(([name]) => name !== "K8s" && name !== "connect")
  expect(Object.entries(Ours)).toEqual(expect.arrayContaining(shared))
  expect([Ours.fetchStatus.NOT_FOUND, Ours.fetchStatus[418]]).toEqual([404, Theirs.fetchStatus[418]])
})

it("lets pass what Pepr needs, on fluent's connection, but not in a deletion", async () => {
  Fluent.configure({ transport: Mock.layer() })
  onTestFinished(() => Fluent.configure({}))
  const maps = Ours.K8s(Ours.kind.ConfigMap).InNamespace("default")
  await maps.Create({ metadata: { name: "a", labels: { app: "a" } }, colour: "red" })
  const binding = { name: "", namespaces: [], regexName: "", annotations: {}, labels: { app: "" } }
  const seen = []
  await Ours.K8s(Ours.kind.ConfigMap, binding)
    .Watch(({ metadata }) => void seen.push(metadata.name))
    .start()
  expect(seen).toEqual(["a"])
  await expect(Fluent.K8s(Ours.kind.ConfigMap, binding).Get()).rejects.toThrow("name is empty")
  await expect(maps.WithLabel("app", "").Delete()).rejects.toThrow("has no value")
  await expect(
    Ours.K8s(Ours.kind.NetworkPolicy).Create({ metadata: { name: "p" }, spec: { ingress: [{ _from: [] }] } }),
  ).rejects.toThrow("_from")
  expect((await Fluent.K8s(Ours.kind.ConfigMap).Get("a")).colour).toBeUndefined()
})

write(
  "paths.cjs",
  `const paths = ["fluent/shared-types", "fluent/types", "types"].flatMap((path) => ["/dist/" + path, "/dist/" + path + ".js"])
  const { close } = require("@kubeverb/fluent")
  for (const name of ["", ...paths].map((path) => "@kubeverb/fluent-compat" + path)) {
    const required = require(name)
    import(name).then((imported) => console.log(required.close === close, imported.WatchPhase.Added, required.GenericKind.name))
  }`,
)

it("loads by require and by import, under each path, as one and the same module", async () => {
  expect(await run("paths.cjs")).toEqual({ code: 0, stdout: "true ADDED GenericKind\n".repeat(7), stderr: "" })
})

it("fetches as kubernetes-fluent-client does", async () => {
  const server = createServer((request, response) => {
    const query = Object.fromEntries(new URL(request.url, "http://host").searchParams)
    if (query.cut) return void request.socket.destroy()
    response.writeHead(Number(query.code ?? 200), { "content-type": query.type ?? "text/plain", via: request.method })
    request.pipe(response)
  }).listen(0, "127.0.0.1")
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, "listening")
  const url = `http://127.0.0.1:${server.address().port}`
  const outcomes = ({ fetch }) =>
    Promise.all(
      [
        [`${url}/?type=application/json;charset=utf-8`, '{"a":1}'],
        [new URL(url), '{"a":1}'],
        [`${url}/?code=404&type=application/json`, '"gone"'],
        [`${url}/?type=application/json`, "{"],
        [`${url}/?cut=1`, ""],
        ["not a URL", ""],
      ].map(async ([target, body]) => {
        const { headers, e, ...rest } = await fetch(target, { method: "POST", body })
        return { ...rest, via: headers.get("via"), e: e?.name }
      }),
    )
  const ours = await outcomes(Ours)
  expect(ours).toEqual(await outcomes(Theirs))
  expect(ours.map(({ ok, status, data }) => [ok, status, data])).toEqual([
    [true, 200, { a: 1 }],
    [true, 200, '{"a":1}'],
    [false, 404, "gone"],
    [false, 200, undefined],
    [false, 400, undefined],
    [false, 400, undefined],
  ])
})

it("reads a variable that is set, even to nothing, and throws for one that is not", () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv("KUBEVERB_FULL", "a").stubEnv("KUBEVERB_EMPTY", "")
  expect([Ours.fromEnv("KUBEVERB_FULL"), Ours.fromEnv("KUBEVERB_EMPTY")]).toEqual(["a", ""])
  expect(() => Ours.fromEnv("KUBEVERB_UNSET")).toThrow("Environment variable KUBEVERB_UNSET is not set")
})
