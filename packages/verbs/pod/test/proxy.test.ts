import { expect, it } from "@effect/vitest"
import { Pod, Service } from "@kubeverb/kinds"
import { proxy } from "@kubeverb/pod"
import * as Mock from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { failure } from "./support.ts"

const containers = [
  { name: "app", image: "app:1", ports: [{ containerPort: 8080 }, { name: "stats", containerPort: 9090 }] },
]
const ports = [
  { name: "http", port: 80, targetPort: 8080 },
  { name: "metrics", port: 90, targetPort: "stats" },
]
const objects = [
  { apiVersion: "v1", kind: "Pod", metadata: { name: "web-0", labels: { app: "web" } }, spec: { containers } },
  { apiVersion: "v1", kind: "Service", metadata: { name: "web" }, spec: { selector: { app: "web" }, ports } },
]
const mirror = ({ pod: _pod, ...request }) =>
  request.path === "/gone"
    ? { code: 404, body: "no such page" }
    : { code: 201, headers: { "X-Id": "7" }, body: JSON.stringify(request) }
const test = (name: string, body) =>
  it.effect(name, () => Effect.provide(Effect.gen(body), Mock.layer({ objects, pods: { "web-0": { proxy: mirror } } })))
const seen = (call) => Effect.map(call, ({ body }) => JSON.parse(body))

test("carries a request to a pod, and its answer back", function* () {
  const call = proxy(Pod, "web-0", {
    port: 9090,
    method: "PUT",
    path: "/a%20b/?tag=1&tag=2&q=old&next=/x?y",
    query: { q: "a&b=c" },
    headers: { "X-Trace": "1" },
    body: { on: true },
  })
  expect(yield* call).toMatchObject({ code: 201, headers: { "x-id": "7" } })
  expect(yield* seen(call)).toEqual({
    port: 9090,
    method: "PUT",
    path: "/a%20b/",
    query: { tag: ["1", "2"], q: "a&b=c", next: "/x?y" },
    headers: expect.objectContaining({ "x-trace": "1", "content-type": "application/json", accept: "*/*" }),
    body: '{"on":true}',
  })
  expect(yield* seen(proxy(Pod, "web-0"))).toMatchObject({ port: 8080, method: "GET", path: "/" })
  expect(yield* failure(proxy(Pod, "web-0", { path: "/gone" }))).toEqual([
    "NotFound",
    expect.stringContaining("no such page"),
  ])
})

test("reaches a Service's pod by the name or the number of a port", function* () {
  expect((yield* seen(proxy(Service, "web", { port: 80 }))).port).toBe(8080)
  expect((yield* seen(proxy(Service, "web", { port: "metrics", scheme: "https" }))).port).toBe(9090)
  expect(yield* failure(proxy(Service, "web"))).toEqual(["ServerError", expect.stringContaining("no endpoints")])
})

test("refuses an address or a path that would mean something else", function* () {
  const calls = [
    proxy(Pod, "web-0:9090"),
    proxy(Pod, "web-0", { port: "80/proxy" }),
    proxy(Pod, "web-0", { port: 65_536 }),
    proxy(Pod, "web-0", { scheme: "ftp" }),
    ...["metrics", "/../log", "/a%2f..%2flog", "/a b", "/a#b"].map((path) => proxy(Pod, "web-0", { path })),
  ]
  for (const call of calls) expect((yield* failure(call))[0]).toBe("InvalidRequest")
})
