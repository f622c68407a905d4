import { expect, it } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { withExactIntegers } from "@kubeverb/crd/internal"
import { checkRoundTrips } from "@kubeverb/operator-testing"
import { Effect, Schema as S } from "effect"
import * as fc from "fast-check"
import fixture from "./fixtures/kept-1.json" with { type: "json" }

const optional = (fields) => S.Struct(Object.fromEntries(Object.entries(fields).map(([k, v]) => [k, S.optionalKey(v)])))
const names = { group: "example.com", kind: "Cache", plural: "caches", scope: "Namespaced" }
const port = { name: S.String, port: S.Int }
const V1 = Crd.make({
  ...names,
  version: "v1",
  spec: optional({
    size: S.Int,
    persistent: S.Boolean,
    host: S.String,
    legacy: S.Int,
    image: S.String,
    ports: S.Array(optional(port)),
  }),
  status: S.Struct({ volume: S.String }),
})
const V2 = Crd.make({
  ...names,
  version: "v2",
  spec: optional({
    replicas: S.Int,
    mode: S.Literals(["Memory", "Disk", "Tiered"]),
    hosts: S.Array(S.String),
    backupTo: S.String,
    image: S.String,
    ports: S.Array(optional({ ...port, tls: S.Boolean })),
  }),
  status: S.Struct({ volume: S.String, endpoint: S.String }),
})
const converters = {
  toStorage: ({ spec = {} }) => ({
    spec: {
      replicas: spec.size,
      mode: spec.persistent === undefined ? undefined : spec.persistent ? "Disk" : "Memory",
      hosts: spec.host === undefined ? undefined : [spec.host],
      ports: spec.ports,
    },
  }),
  fromStorage: ({ spec = {} }) => ({
    spec: {
      size: spec.replicas,
      persistent: spec.mode && spec.mode !== "Memory",
      host: spec.hosts?.[0],
      ports: spec.ports,
    },
  }),
}
const [{ toStorage, fromStorage }] = Crd.addVersion(V2, V1, converters).otherVersions
const objectOf = (version, spec, more = {}) => ({
  apiVersion: `example.com/${version}`,
  kind: "Cache",
  metadata: { name: "a" },
  spec,
  ...more,
})
/** A v2 spec, after an edit of its v1 form. */
const edited = (spec, edit) => {
  const old = fromStorage(objectOf("v2", spec))
  return toStorage({ ...old, spec: { ...old.spec, ...edit(old.spec) } }).spec
}

it("reads and writes version 1 of the annotation", () => {
  expect(toStorage(fixture.v1)).toEqual(fixture.v2)
  expect(fromStorage(fixture.v2)).toEqual(fixture.v1)
})

it("copies what both versions have, and adds no annotation where nothing is lost", () => {
  const status = { volume: "v" }
  expect(toStorage(objectOf("v1", { size: 1, image: "i" }, { status }))).toEqual(
    objectOf("v2", { replicas: 1, image: "i" }, { status }),
  )
})

it("any object survives a round trip, with or without an edit of another field", () => {
  const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true })
  const text = fc.constantFrom("a", "b", "")
  const ports = (more) => fc.array(some({ name: text, port: fc.nat(2), ...more }), { maxLength: 4 })
  const v2 = some({
    mode: fc.constantFrom("Memory", "Disk", "Tiered"),
    hosts: fc.array(text, { maxLength: 3 }),
    backupTo: text,
    ports: ports({ tls: fc.boolean() }),
  })
  const v1 = some({ size: fc.nat(), persistent: fc.boolean(), host: text, legacy: fc.nat(), ports: ports({}) })
  const property = fc.property(v2, some({ volume: text, endpoint: text }), v1, (spec, status, old) => {
    expect(toStorage(fromStorage(objectOf("v2", spec, { status })))).toEqual(objectOf("v2", spec, { status }))
    expect(fromStorage(toStorage(objectOf("v1", old)))).toEqual(objectOf("v1", old))
    expect(edited(spec, () => ({ size: 9 }))).toEqual({ ...spec, replicas: 9 })
  })
  return fc.assert(property, { seed: 1, numRuns: 500 })
})

it("an edit wins over what was kept", () => {
  expect(edited({ mode: "Tiered" }, () => ({ persistent: false }))).toEqual({ mode: "Memory" })
  expect(edited({ hosts: ["a", "b"] }, () => ({ host: "z" }))).toEqual({ hosts: ["z", "b"] })
  expect(edited({ hosts: ["a", "b"] }, () => ({ host: "b" }))).toEqual({ hosts: ["b"] })
})

it("what is kept follows its item through a list's edits", () => {
  const [a, b] = [
    { name: "a", port: 1, tls: true },
    { name: "b", port: 2, tls: false },
  ]
  const after = (ports, edit) => edited({ ports }, (spec) => ({ ports: edit(spec.ports) })).ports
  expect(after([a, b], ([first, second]) => [{ name: "c" }, { ...second, port: 3 }, first])).toEqual([
    { name: "c" },
    { ...b, port: 3 },
    a,
  ])
  expect(after([a, b], ([, second]) => [second])).toEqual([b])
  expect(after([a], () => [{ name: "other", port: 1 }])).toEqual([{ name: "other", port: 1 }])
  expect(after([{ port: 1, tls: true }, { port: 2 }], ([, second]) => [second, { port: 5 }])).toEqual([
    { port: 2 },
    { port: 5, tls: true },
  ])
})

it("drops what it is told to", () => {
  const [version] = Crd.addVersion(V2, V1, { ...converters, drop: ["spec.image", "spec.ports[].tls"] }).otherVersions
  expect(version.fromStorage(objectOf("v2", { image: "i", ports: [{ tls: true }] }))).toEqual(
    objectOf("v1", { ports: [{}] }),
  )
  expect(() => Crd.addVersion(V2, V1, { ...converters, drop: ["spec.imge"] })).toThrow(
    'neither version has the field "spec.imge"',
  )
  expect(() => Crd.addVersion(V2, V1, { ...converters, dorp: [] })).toThrow("dorp")
})

it.each([
  "{",
  "[]",
  '{"original":{"spec":{"backupTo":1}},"converted":{}}',
  '{"original":{"metadata":{"name":"b"}},"converted":{}}',
])("a damaged annotation leaves the object readable: %s", (text) => {
  const metadata = { name: "a", annotations: { "conversion.kubeverb.dev/v2": text } }
  expect(toStorage(objectOf("v1", { size: 1 }, { metadata }))).toEqual(objectOf("v2", { replicas: 1 }))
})

it("fails rather than lose what is too large to keep", () => {
  expect(() => fromStorage(objectOf("v2", { backupTo: "x".repeat(300_000) }))).toThrow("256 KiB")
})

it("keeps the digits of a large integer", () => {
  const through = (convert, text) => JSON.stringify(withExactIntegers(convert(JSON.parse(text)), text))
  const text = JSON.stringify(objectOf("v1", { legacy: 0 })).replace(":0", ":9007199254740993")
  expect(through(fromStorage, through(toStorage, text))).toContain('"legacy":9007199254740993')
})

const withKept = (object, original, converted = {}) => ({
  ...object,
  metadata: { name: "a", annotations: { "conversion.kubeverb.dev/v2": JSON.stringify({ original, converted }) } },
})

it("the annotation changes no value that was written, and no status that the version shows", () => {
  const written = objectOf("v1", { size: 1, image: "i", ports: [{ port: 1 }] }, { status: { volume: "v" } })
  const forged = withKept(
    written,
    { spec: { replicas: -1, ports: [{ port: 2 }], backupTo: "b" }, status: { volume: "other", endpoint: "e" } },
    { spec: { replicas: 1, image: "i", ports: [{ port: 1 }] }, status: { volume: "v" } },
  )
  const spec = { replicas: 1, image: "i", ports: [{ port: 1 }], backupTo: "b" }
  expect(toStorage(forged)).toEqual(objectOf("v2", spec, { status: { volume: "v", endpoint: "e" } }))
  expect(toStorage(withKept(objectOf("v1", {}), { status: { volume: "other" } }))).toEqual(objectOf("v2", {}))
  expect(toStorage(withKept(written, {}, { status: { volume: "v" } })).status).toEqual({ volume: "v" })
})

it("the annotation cannot set a field that is dropped", () => {
  const [version] = Crd.addVersion(V2, V1, { ...converters, drop: ["status.endpoint"] }).otherVersions
  const forged = withKept(objectOf("v1", {}, { status: {} }), { status: { endpoint: "e" } })
  expect(version.toStorage(forged).status?.endpoint).toBeUndefined()
})

it("what an earlier release kept is restored by one that converts it", () => {
  expect(toStorage(withKept(objectOf("v1", {}), { spec: { replicas: 3 } })).spec).toEqual({ replicas: 3 })
})

it.effect("checkRoundTrips fails for a field that either function forgets, unless it is named as hidden", () =>
  Effect.gen(function* () {
    const [A, B] = [{ size: S.Int }, { replicas: S.Int, backupTo: S.String }].map((fields, index) =>
      Crd.make({ ...names, version: `v${index + 1}`, spec: optional(fields) }),
    )
    const toStorage = ({ spec }) => ({ spec: { replicas: spec?.size } })
    const fromStorage = ({ spec }) => ({ spec: { size: spec?.replicas } })
    const forgets = () => ({ spec: {} })
    const problem = (functions, hidden = ["spec.backupTo"]) =>
      Effect.match(checkRoundTrips(Crd.addVersion(B, A, functions), { hidden }), {
        onFailure: ({ message }) => message,
        onSuccess: () => undefined,
      })
    expect(yield* problem({ toStorage, fromStorage })).toBeUndefined()
    expect(yield* problem({ toStorage, fromStorage }, [])).toContain('use hidden: ["spec.backupTo"]')
    expect(yield* problem({ toStorage, fromStorage: forgets })).toContain("came back as")
    expect(yield* problem({ toStorage: forgets, fromStorage: forgets })).toContain("v2 shows nothing of spec.size")
  }),
)
