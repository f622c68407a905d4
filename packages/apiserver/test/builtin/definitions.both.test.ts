import { struct, string } from "../engine/http.ts"
import { recorded, subjectOf } from "./recorded.ts"

const version = { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: struct({ a: string }) } }
const second = { ...version, name: "v2", storage: false }
const spec = {
  group: "checked.example.com",
  scope: "Namespaced",
  names: { kind: "Thing", plural: "things" },
  versions: [version],
}
const named = { "metadata.name": "things.checked.example.com" }
const root = "spec.versions.0.schema.openAPIV3Schema"
const fields = (properties: object) => ({ ...named, [root]: struct(properties) })
const list = (type: string, items: object, keys?: Array<string>) => ({
  type: "array",
  items,
  "x-kubernetes-list-type": type,
  ...(keys && { "x-kubernetes-list-map-keys": keys }),
})
const inGroup = (group: string) => ({ "metadata.name": `things.${group}`, "spec.group": group })

recorded(
  "CustomResourceDefinition",
  subjectOf("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions", { spec }),
  {
    valid: named,
    "an empty spec": { ...named, spec: {} },
    "bad names": {
      ...named,
      "spec.names": {
        plural: "things",
        singular: "Thing",
        kind: "A_b",
        listKind: "A_b",
        shortNames: ["T"],
        categories: ["a.b"],
      },
      "spec.scope": "cluster",
    },
    "a group with no dot": inGroup("example"),
    "a protected group": inGroup("a.k8s.io"),
    "a protected group with a bad approval": {
      ...inGroup("a.k8s.io"),
      "metadata.annotations": { "api-approved.kubernetes.io": "yes" },
    },
    "bad versions": {
      ...named,
      "spec.versions": [
        { ...version, name: "V1" },
        { ...version, name: "V1", deprecationWarning: "a" },
      ],
    },
    "no schema": { ...named, "spec.versions.0.schema": null },
    "unknown fields kept the old way": { ...named, "spec.preserveUnknownFields": true },
    "a root with no type": { ...named, [root]: { nullable: true, description: "a" } },
    "a root that is a map": { ...named, [root]: { type: "object", additionalProperties: string } },
    "a root that is text": { ...named, [root]: string, "spec.versions.0.subresources": { status: {} } },
    "missing types": fields({
      a: {},
      b: { type: "array" },
      c: { type: "array", items: {} },
      d: { type: "object", additionalProperties: {} },
    }),
    "bad types": fields({ a: { type: "int" }, b: { type: "null" }, kind: { type: "integer" } }),
    "rules for metadata": fields({ metadata: struct({ labels: { type: "object" } }) }),
    "a rule for the name": fields({ metadata: struct({ name: { ...string, maxLength: 9 } }) }),
    "types in junctors": fields({
      a: { ...string, oneOf: [string, { default: "a", nullable: true, description: "a" }] },
    }),
    "a field only in a junctor": { ...named, [`${root}.anyOf`]: [{ properties: { b: { minLength: 1 } } }] },
    "a number or text": fields({ a: { "x-kubernetes-int-or-string": true, anyOf: [{ type: "integer" }, string] } }),
    "unsupported keywords": fields({
      a: { $ref: "#/a" },
      b: { type: "array", items: [string] },
      c: { type: "object", patternProperties: { a: string } },
      d: { type: "object", "x-kubernetes-preserve-unknown-fields": false },
    }),
    "unique items and closed objects": fields({
      a: { type: "array", items: string, uniqueItems: true },
      b: struct({ a: string }, { additionalProperties: false }),
    }),
    "embedded resources": fields({
      a: { "x-kubernetes-embedded-resource": true },
      b: { type: "object", "x-kubernetes-embedded-resource": true },
    }),
    "a bad pattern": fields({ a: { ...string, pattern: "(?=a)" } }),
    "bad keys": fields({
      a: list("map", struct({ a: string })),
      b: list("map", struct({ a: string }), ["a", "b"]),
      c: list("map", string, ["a"]),
      d: list("map", struct({ a: { type: "object", nullable: true } }, { required: ["a"] }), ["a", "a"]),
    }),
    "bad markers": fields({
      a: list("set", struct({ a: string })),
      b: list("x", string),
      c: { ...string, "x-kubernetes-list-type": "set", "x-kubernetes-map-type": "x" },
      d: list("set", { ...string, nullable: true }, ["a"]),
    }),
    "bad defaults": fields({
      a: { ...string, default: 1 },
      b: { ...string, enum: ["a"], default: "b" },
      c: struct({ a: string }, { default: { b: 1 } }),
      d: struct({ a: string }, { required: ["a"], default: {} }),
      e: { type: "integer", minimum: 1, default: 0 },
    }),
    "a fault in one of two schemas": {
      ...named,
      "spec.versions.1": { ...second, schema: { openAPIV3Schema: struct({ a: {} }) } },
    },
    "a bad scale": {
      ...named,
      "spec.versions.0.subresources.scale": {
        specReplicasPath: "spec.a",
        statusReplicasPath: ".spec.a",
        labelSelectorPath: ".a",
      },
    },
    "bad columns": {
      ...named,
      "spec.versions.0.additionalPrinterColumns": [{}, { name: "a", type: "text", jsonPath: "a" }],
    },
    "a selectable field that is not there": { ...named, "spec.versions.0.selectableFields": [{ jsonPath: ".b" }] },
    "conversion with no webhook": { ...named, "spec.conversion": { strategy: "Webhook" } },
    "a webhook with no conversion": {
      ...named,
      "spec.conversion": {
        strategy: "None",
        webhook: { conversionReviewVersions: ["v1"], clientConfig: { url: "https://127.0.0.1" } },
      },
    },
  },
)
