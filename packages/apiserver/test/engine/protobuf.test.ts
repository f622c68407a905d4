import { expect, it } from "@effect/vitest"
import { Mock, MockCluster } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import * as fc from "fast-check"

const varint = (value: bigint): Array<number> =>
  value < 128n ? [Number(value)] : [Number(value % 128n) + 128, ...varint(value / 128n)]

type Value = string | number | Buffer | Array<[number, Value]>

const encode = (value: Exclude<Value, number>): Buffer =>
  Array.isArray(value)
    ? Buffer.concat(
        value.map(([number, inner]) => {
          if (typeof inner === "number")
            return Buffer.from([...varint(BigInt(number * 8)), ...varint(BigInt.asUintN(64, BigInt(inner)))])
          const bytes = encode(inner)
          return Buffer.concat([
            Buffer.from([...varint(BigInt(number * 8 + 2)), ...varint(BigInt(bytes.length))]),
            bytes,
          ])
        }),
      )
    : Buffer.from(value)

/** A message, by the numbers of its fields. */
const message = (fields: Record<number, Value>): Value =>
  Object.entries(fields).map(([number, value]) => [Number(number), value])

const wrap = (apiVersion: string, kind: string, object: Value) =>
  Buffer.concat([
    Buffer.from("k8s\0"),
    encode([
      [1, message({ 1: apiVersion, 2: kind })],
      [2, object],
    ]),
  ])

const post = (path: string, body: Uint8Array) =>
  MockCluster.use(({ serve }) =>
    serve({
      method: "POST",
      path,
      query: { dryRun: "All" },
      headers: { "content-type": "application/vnd.kubernetes.protobuf" },
      body,
    }),
  ).pipe(Effect.map(({ code, body: text }) => ({ code, body: JSON.parse(text as string) })))

const pods = "/api/v1/namespaces/default/pods"
const container = message({
  1: "app",
  2: "app:1",
  8: message({ 1: message({ 1: "cpu", 2: message({ 1: "0.5" }) }) }),
  10: message({ 1: message({ 3: message({ 1: message({ 1: 1, 3: "http" }) }) }) }),
})
const pod = wrap(
  "v1",
  "Pod",
  message({
    1: message({ 1: "a", 8: "", 11: message({ 1: "app", 2: "b" }), 99: "a field of a later version" }),
    2: message({
      2: container,
      14: message({ 4: Buffer.from([1, 0x80, 1]) }),
      22: message({ 2: "Exists", 4: "NoExecute", 5: -1 }),
    }),
  }),
)

it.effect("reads maps, packed and negative numbers, inlined messages, quantities and ports", () =>
  Effect.gen(function* () {
    const { body } = yield* post(pods, pod)
    expect(body.metadata.labels).toEqual({ app: "b" })
    expect(body.spec).toMatchObject({
      containers: [{ resources: { limits: { cpu: "500m" } }, livenessProbe: { tcpSocket: { port: "http" } } }],
      securityContext: { supplementalGroups: [1, 128] },
      tolerations: [{ tolerationSeconds: -1 }],
    })
  }).pipe(Effect.provide(Mock.layer())),
)

it.effect("a malformed body gets a 400 that says why", () =>
  Effect.gen(function* () {
    let nested: Value = ""
    for (let level = 0; level < 300; level++) nested = encode([[28, nested]])
    const crd = message({ 2: message({ 7: message({ 4: message({ 1: nested }) }) }) })
    const bodies = {
      "does not appear to be a protobuf message": Buffer.from("{}"),
      "unexpected EOF": pod.subarray(0, -1),
      "integer overflow": wrap("v1", "Pod", Buffer.alloc(11, 0xff)),
      "wrong wireType": wrap("v1", "Pod", message({ 1: 7 })),
      'no kind "constructor"': wrap("v1", "constructor", ""),
      "exceeded max depth": wrap("apiextensions.k8s.io/v1", "CustomResourceDefinition", crd),
    }
    for (const [why, body] of Object.entries(bodies)) {
      expect(yield* post(pods, body)).toMatchObject({ code: 400, body: { message: expect.stringContaining(why) } })
    }
  }).pipe(Effect.provide(Mock.layer())),
)

it.effect("no change to a body makes the mock itself fail", () =>
  Effect.gen(function* () {
    const edit = fc.tuple(fc.nat(pod.length - 1), fc.nat(1), fc.array(fc.nat(255), { maxLength: 1 }))
    const codes = new Set<number>()
    const changes = fc.array(edit, { minLength: 1, maxLength: 3 })
    for (const edits of yield* Effect.promise(() => fc.sample(changes, { seed: 1, numRuns: 5000 }))) {
      const bytes = [...pod]
      for (const [at, removed, added] of edits) bytes.splice(at, removed, ...added)
      codes.add((yield* post(pods, Buffer.from(bytes))).code)
    }
    expect([...codes].filter((code) => code !== 403).toSorted((a, b) => a - b)).toEqual([201, 400, 422])
  }).pipe(Effect.provide(Mock.layer())),
)
