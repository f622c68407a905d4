// Whatever is sent, the mock answers as a server would: never with a fault of its own.
import { expect, it } from "@effect/vitest"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import * as fc from "fast-check"
import { freeForm, keyedList, struct } from "./http.ts"

const word = fc.constantFrom(
  ..."metadata name labels annotations finalizers ownerReferences managedFields uid spec status data items free size replicas template containers ports selector __proto__ constructor $patch fieldsV1 a".split(
    " ",
  ),
)
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    fc.oneof(word, fc.constantFrom(null, true, 0, -1, 1.5, "")),
    fc.array(tie("value"), { maxLength: 2 }),
    { arbitrary: fc.dictionary(word, tie("value"), { maxKeys: 3 }), weight: 3 },
  ),
}))
const text = (...parts: Array<string>) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((each) => each.join(""))
const pointer = fc
  .array(fc.oneof(word, fc.constantFrom("0", "-", "-1")), { maxLength: 3 })
  .map((keys) => ["", ...keys].join("/"))
const operation = fc.record({
  op: fc.constantFrom("add", "remove", "replace", "move", "copy", "test"),
  path: pointer,
  from: pointer,
  value,
})

const labels = { app: "a" }
const template = { metadata: { labels }, spec: { containers: [{ name: "a", image: "a" }] } }
const schema = { openAPIV3Schema: struct({ spec: struct({ items: keyedList, free: freeForm }), status: freeForm }) }
const subresources = { status: {}, scale: { specReplicasPath: ".spec.free.size", statusReplicasPath: ".status.size" } }
const crd = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [{ name: "v1", served: true, storage: true, schema, subresources }],
  },
}
const metadata = { name: "a" }
const targets = {
  "/api/v1/namespaces/default/configmaps": { apiVersion: "v1", kind: "ConfigMap", metadata, data: { a: "a" } },
  "/apis/apps/v1/namespaces/default/deployments": {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata,
    spec: { selector: { matchLabels: labels }, template },
  },
  "/apis/example.com/v1/namespaces/default/widgets": {
    apiVersion: "example.com/v1",
    kind: "Widget",
    metadata,
    spec: { items: [{ name: "a" }] },
  },
}

const selector = text("a", "!", "=", ",", "(", ")", " in ", ">", "\\", "1", "metadata.name")
const request = fc.constantFrom(...Object.entries(targets)).chain(([collection, { apiVersion, kind }]) => {
  const object = fc
    .tuple(fc.dictionary(word, value, { maxKeys: 2 }), fc.dictionary(word, value, { maxKeys: 1 }))
    .map(([fields, more]) => JSON.stringify({ ...fields, apiVersion, kind, metadata: { ...more, name: "a" } }))
  const body = fc.oneof(
    { arbitrary: object, weight: 6 },
    value.map((it) => JSON.stringify(it)),
    text("{", "[", '"', ":", "a", "\n", "- ", "*a", "&a "),
  )
  const path = fc.constantFrom("/a", "/a", "/a", "/a/status", "/a/scale", "", "/%").map((rest) => collection + rest)
  const write = (method: string, type: string, sent = body) =>
    fc.record({
      method: fc.constant(method),
      path,
      body: sent,
      headers: fc.constant({ "content-type": `application/${type}` }),
      query: fc.record({ fieldManager: word }),
    })
  return fc.oneof(
    write("PUT", "json"),
    write("POST", "yaml"),
    write("DELETE", "json"),
    write("PATCH", "apply-patch+yaml"),
    write("PATCH", "merge-patch+json"),
    write("PATCH", "strategic-merge-patch+json"),
    write(
      "PATCH",
      "json-patch+json",
      fc.array(operation, { maxLength: 2 }).map((it) => JSON.stringify(it)),
    ),
    fc.record({
      method: fc.constant("GET"),
      path,
      query: fc.record(
        { labelSelector: selector, fieldSelector: selector, continue: selector, limit: selector },
        { requiredKeys: [] },
      ),
    }),
  )
})

it("answers any sequence of requests with no fault of its own", async () => {
  const property = fc.asyncProperty(fc.array(request, { minLength: 10, maxLength: 20 }), (requests) =>
    Effect.gen(function* () {
      for (const each of requests) {
        const { body } = yield* (yield* Mock.MockCluster).serve(each)
        expect(body).not.toContain("the kubeverb mock failed")
      }
    }).pipe(
      Effect.scoped,
      Effect.provide(Mock.layer({ objects: [crd, ...Object.values(targets)], garbageCollection: true })),
      Effect.runPromise,
    ),
  )
  await fc.assert(property, { seed: 1, numRuns: 200 })
  expect(Object.keys(Object.prototype)).toEqual([])
})
