import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import type { ConfigMap } from "@kubeverb/kinds"
import { raw, rawStream } from "@kubeverb/raw"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect, Option, Stream } from "effect"

const configMaps = Transport.useSync(({ namespace }) => `/api/v1/namespaces/${namespace}/configmaps`)

onCluster("gives JSON parsed, and text as it is", function* () {
  expect(yield* raw("/version")).toMatchObject({ major: "1" })
  expect(yield* raw("/livez")).toBe("ok")
})

onCluster("takes a method, a body, headers and a query, also in the path", function* () {
  const path = yield* configMaps
  yield* raw(path, { method: "POST", body: { metadata: { name: "a", labels: { tier: "web" } } } })
  yield* raw(path, { method: "POST", body: new TextEncoder().encode('{"metadata":{"name":"b"}}') })
  const headers = { "Content-Type": "application/merge-patch+json" }
  expect(yield* raw(`${path}/a`, { method: "PATCH", headers, body: '{"data":{"x":"1"}}' })).toMatchObject({
    data: { x: "1" },
  })
  const names = (...call: Parameters<typeof raw>) =>
    Effect.map(raw<{ items: Array<ConfigMap> }>(...call), ({ items }) => items.map(({ metadata }) => metadata.name))
  expect(yield* names(`${path}?labelSelector=tier%3Dweb`)).toEqual(["a"])
  expect(yield* names(`${path}?labelSelector=tier`, { query: { labelSelector: "tier notin (web)" } })).toEqual(["b"])
  yield* raw(`${path}/a`, { method: "DELETE" })
  expect(yield* Effect.flip(raw(`${path}/a`))).toMatchObject({
    code: 404,
    message: `raw GET ${path}/a: configmaps "a" not found`,
  })
})

onCluster("takes a path and no URL, and does not repeat a URL's password", function* () {
  for (const path of [
    "https://me:hunter2@127.0.0.1:1/version",
    "//127.0.0.1:1/version",
    "version",
    "/api/../version",
  ]) {
    const error = yield* Effect.flip(raw(path))
    expect(error.reason._tag).toBe("InvalidRequest")
    expect(error.message + JSON.stringify(error)).not.toContain("hunter2")
  }
})

onCluster("rawStream gives an answer that has not ended", function* () {
  const path = yield* configMaps
  yield* raw(path, { method: "POST", body: { metadata: { name: "a" } } })
  const line = yield* rawStream(path, { query: { watch: true } }).pipe(
    Stream.decodeText(),
    Stream.splitLines,
    Stream.runHead,
  )
  expect(JSON.parse(Option.getOrThrow(line))).toMatchObject({ type: "ADDED", object: { metadata: { name: "a" } } })
  expect((yield* Effect.flip(Stream.runDrain(rawStream(`${path}/absent`)))).reason._tag).toBe("NotFound")
})

onCluster("deletes nothing that its query, its headers or its path were to spare", function* () {
  const path = yield* configMaps
  yield* raw(path, { method: "POST", body: { metadata: { name: "a" } } })
  const remove = (url, options) => raw(url, { method: "DELETE", ...options })
  const reasonOf = (call) => Effect.map(Effect.flip(call), ({ reason }) => reason._tag)
  yield* remove(path, { query: new URLSearchParams({ labelSelector: "temp=yes" }) })
  yield* remove(`${path}/a?dryRun=All`, { body: { dryRun: ["All"] } })
  expect(yield* reasonOf(remove(`${path}/a`, { headers: new Headers({ "Impersonate-User": "guest" }) }))).toBe(
    "Forbidden",
  )
  for (const call of [
    remove(`${path}/a?dryRun=All`, { body: { propagationPolicy: "Background" } }),
    remove(`${path}/a`, { query: { propagationPolicy: "Orphan" }, body: "{}" }),
    remove(path, { query: "labelSelector=temp" }),
    remove(path, { query: { labelSelector: undefined } }),
    remove(`${path}?fieldSelector=`, {}),
    remove(`${path}/`, {}),
    remove(path, { query: Promise.resolve({ labelSelector: "temp" }) }),
    remove(`${path}/a`, { headers: Promise.resolve({ "Impersonate-User": "guest" }) }),
    remove(`${path}/a?dryrun=All`, {}),
    remove(`${path}/a`, { query: { "dry-run": "server" } }),
    remove(path, { query: { labels: "temp" } }),
    remove(path, { query: { selector: "temp" } }),
    raw(`${path}/a?dry_run=All`, { method: "PUT", body: { metadata: { name: "a" } } }),
  ]) {
    expect(yield* reasonOf(call)).toBe("InvalidRequest")
  }
  expect((yield* raw(`${path}/a`)).metadata.name).toBe("a")
})
