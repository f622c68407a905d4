// Plain HTTP through the transport, so that a test sees just what the server answered.
import { KubeRequest, Transport, Verb } from "@kubeverb/core"
import { installCrd } from "@kubeverb/test/cluster"
import { Effect, Stream } from "effect"

const patchTypes = {
  apply: "apply-patch+yaml",
  json: "json-patch+json",
  merge: "merge-patch+json",
  strategic: "strategic-merge-patch+json",
}

const requestOf = (method, url: string, body?: unknown, headers = {}) => {
  const { pathname, searchParams } = new URL(url, "http://unused")
  return KubeRequest.make({
    verb: "test",
    method,
    path: pathname,
    query: Object.fromEntries(searchParams),
    headers,
    body,
  })
}

export const send = (method, url: string, body?: unknown, headers = {}) =>
  Verb.send(requestOf(method, url, body, headers)).pipe(
    Effect.map(({ code, headers, body }) => ({ code, warning: headers["warning"], body: JSON.parse(body) })),
    Effect.catch(({ code, status }) => Effect.succeed({ code, warning: undefined, body: status as any })),
  )

export const get = (url: string) => Effect.map(send("GET", url), ({ body }) => body)

export const patch = (type: keyof typeof patchTypes, url: string, body: unknown) =>
  send("PATCH", url, body, { "content-type": `application/${patchTypes[type]}` })

/** Opens a watch, and gives an Effect of its first events. */
export const watch = (url: string, count = Infinity) =>
  Effect.map(Verb.stream(requestOf("GET", url)), ({ body }) =>
    body.pipe(
      Stream.decodeText(),
      Stream.splitLines,
      Stream.map((line) => JSON.parse(line)),
      Stream.take(count),
      Stream.runCollect,
    ),
  )

export const collection = (root: string, apiVersion: string, kind: string, plural: string) =>
  Transport.useSync(({ namespace }) => {
    const path = `${root}/namespaces/${namespace}/${plural}`
    const object = (fields: any = {}) => ({ apiVersion, kind, ...fields, metadata: { name: "a", ...fields.metadata } })
    return {
      path,
      one: `${path}/a`,
      object,
      create: (fields?: object, query = "") => send("POST", path + query, object(fields)),
      apply: (manager: string, fields?: object, more = "") =>
        patch(
          "apply",
          `${path}/a${more.startsWith("/") ? `${more}?` : `?${more}&`}fieldManager=${manager}`,
          object(fields),
        ),
    }
  })

export const configMaps = collection("/api/v1", "v1", "ConfigMap", "configmaps")
export const deployments = collection("/apis/apps/v1", "apps/v1", "Deployment", "deployments")

export const string = { type: "string" }
export const integer = { type: "integer" }
export const freeForm = { type: "object", "x-kubernetes-preserve-unknown-fields": true }
export const struct = (properties: object, more = {}) => ({ type: "object", properties, ...more })
export const keyed = struct({ name: string, size: integer }, { required: ["name"] })
export const keyedList = {
  type: "array",
  items: keyed,
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": ["name"],
}

/** The objects of a new CRD with this schema for its spec. */
export const widgets = (spec: object, version: object = {}) =>
  installCrd("Widget", "widgets", { schema: { openAPIV3Schema: struct({ spec, status: freeForm }) }, ...version }).pipe(
    Effect.flatMap(({ apiVersion }) => collection(`/apis/${apiVersion}`, apiVersion, "Widget", "widgets")),
  )

export const owners = ({ metadata }) =>
  Object.fromEntries((metadata.managedFields ?? []).map(({ manager, fieldsV1 }) => [manager, fieldsV1]))

export const causes = ({ body }) => body.details.causes.map(({ reason, field }) => `${reason} ${field}`)

export const names = ({ items }) => items.map(({ metadata }) => metadata.name)
