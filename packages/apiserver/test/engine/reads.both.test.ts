import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { configMaps, freeForm, get, names, patch, send, watch, widgets } from "./http.ts"

onCluster("every form of selector", function* () {
  const { create, path } = yield* configMaps
  for (const [name, labels] of Object.entries({ c: {}, a: { env: "prod", n: "5" }, b: { env: "dev", n: "40" } })) {
    yield* create({ metadata: { name, labels } })
  }
  for (const [query, expected] of Object.entries({
    "labelSelector=": "abc",
    "labelSelector=env==prod": "a",
    "labelSelector=env!=prod": "bc",
    "labelSelector=env in (dev, prod),n>10": "b",
    "labelSelector=env notin (dev)": "ac",
    "labelSelector=!env": "c",
    "labelSelector=env,n<10": "a",
    "fieldSelector=metadata.name!=b": "ac",
  })) {
    expect([query, names(yield* get(`${path}?${query}`)).join("")]).toEqual([query, expected])
  }
  for (const query of ["labelSelector=env in dev", "labelSelector=a,", "labelSelector=n>x", "fieldSelector=data.a=1"]) {
    expect([query, (yield* get(`${path}?${query}`)).code]).toEqual([query, 400])
  }
})

onCluster("pages and exact lists come from one revision", function* () {
  const { create, path } = yield* configMaps
  for (const name of "abc") yield* create({ metadata: { name } })
  const first = yield* get(`${path}?limit=2`)
  expect([names(first), first.metadata.remainingItemCount, first.items[0].kind]).toEqual([["a", "b"], 1, undefined])
  yield* send("DELETE", `${path}/c`)
  const { resourceVersion } = (yield* create({ metadata: { name: "d" } })).body.metadata
  yield* send("DELETE", `${path}/a`)
  expect(names(yield* get(`${path}?limit=2&continue=${first.metadata.continue}`))).toEqual(["c"])
  expect(names(yield* get(`${path}?resourceVersion=${resourceVersion}&resourceVersionMatch=Exact`))).toEqual([
    "a",
    "b",
    "d",
  ])
})

onCluster("metadata alone, in the form that fits the request", function* () {
  const { create, path, one } = yield* configMaps
  const { metadata } = (yield* create({ data: { a: "1" } })).body
  const as = (kind: string) => ({ accept: `application/json;as=${kind};g=meta.k8s.io;v=v1` })
  const partial = { apiVersion: "meta.k8s.io/v1", kind: "PartialObjectMetadata", metadata }
  expect((yield* send("GET", one, undefined, as("PartialObjectMetadata"))).body).toEqual(partial)
  expect((yield* send("GET", path, undefined, as("PartialObjectMetadataList"))).body.items).toEqual([partial])
  expect((yield* send("GET", path, undefined, as("PartialObjectMetadata"))).code).toBe(406)
})

onCluster("a table has a CRD's own columns", function* () {
  const additionalPrinterColumns = [
    { name: "Ready", type: "string", jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
  ]
  const { create, path } = yield* widgets(freeForm, { additionalPrinterColumns })
  yield* create({
    status: {
      conditions: [
        { type: "Old", status: "False" },
        { type: "Ready", status: "True" },
      ],
    },
  })
  const { body } = yield* send("GET", path, undefined, { accept: "application/json;as=Table;v=v1;g=meta.k8s.io" })
  expect(body).toMatchObject({
    columnDefinitions: [{ name: "Name" }, { name: "Ready" }],
    rows: [{ cells: ["a", "True"] }],
  })
})

onCluster("a watch replays and follows changes, as its selector sees them", function* () {
  const { create, path, one } = yield* configMaps
  const { resourceVersion } = (yield* create()).body.metadata
  yield* patch("merge", one, { metadata: { labels: { env: "prod" } } })
  const events = yield* watch(`${path}?watch=1&resourceVersion=${resourceVersion}&labelSelector=env=prod`, 3)
  yield* patch("merge", one, {})
  yield* patch("merge", `${one}?dryRun=All`, { data: { a: "0" } })
  yield* patch("merge", one, { data: { a: "1" } })
  const last = (yield* patch("merge", one, { metadata: { labels: null } })).body.metadata.resourceVersion
  expect(yield* events).toMatchObject([
    { type: "ADDED" },
    { type: "MODIFIED", object: { data: { a: "1" } } },
    { type: "DELETED", object: { metadata: { labels: { env: "prod" }, resourceVersion: last } } },
  ])
})

onCluster("the OpenAPI of a group has each kind's schema and its PATCH", function* () {
  const { paths, components } = yield* get("/openapi/v3/apis/apps/v1")
  const { patch } = paths["/apis/apps/v1/namespaces/{namespace}/deployments/{name}"]
  expect(patch.parameters.map(({ name }) => name)).toContain("fieldValidation")
  expect(components.schemas["io.k8s.api.core.v1.PodSpec"].properties.containers).toMatchObject({
    "x-kubernetes-patch-merge-key": "name",
    items: { allOf: [{ $ref: "#/components/schemas/io.k8s.api.core.v1.Container" }] },
  })
})
