import { isRecord } from "../json.ts"
import { servesMetrics } from "../metrics/index.ts"
import { builtinList } from "../resources/builtin.ts"
import { schemaOf } from "../resources/custom.ts"
import { groupVersion, type Listed } from "../resources/Resource.ts"
import { crdsIn, listResources } from "../resources/served.ts"
import { definitionOf, objectMetaType, typeOf } from "../schema/compile.ts"
import type { OpenApi } from "../schema/Schema.ts"
import type { Server } from "../Server.ts"
import type { Store } from "../store/Store.ts"
import { groupsOf } from "./groups.ts"
// As much of /openapi/v3 as kubectl reads: each kind's schema, and the PATCH that tells it what the server validates.

const pathOf = (apiVersion: string): string => `${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`

const identity = (apiVersion: string, kind: string): object => ({ ...groupVersion(apiVersion), kind })

/** The list of documents. */
export const openApiIndex = (server: Server): object => {
  const paths = [...groupsOf(server).values()]
    .flat()
    .filter((apiVersion) => !servesMetrics(server, apiVersion))
    .map(pathOf)
  return { paths: Object.fromEntries(paths.map((path) => [path, { serverRelativeURL: `/openapi/v3/${path}` }])) }
}

/** A generated schema as OpenAPI has it. The types that it refers to are added to `wanted`. */
const published = (schema: OpenApi, wanted: Set<string>): object => {
  const { $ref, properties, items, additionalProperties: others, "x-absent": _, "x-omit-zero": __, ...rest } = schema
  if ($ref !== undefined) wanted.add($ref)
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, published(field, wanted)])
  return {
    ...rest,
    allOf: $ref === undefined ? rest.allOf : [{ $ref: `#/components/schemas/${$ref}` }],
    properties: properties && Object.fromEntries(fields),
    items: items && published(items, wanted),
    additionalProperties: isRecord(others) ? published(others, wanted) : others,
  }
}

const schemasOf = (store: Store, apiVersion: string, resources: ReadonlyArray<Listed>): object => {
  const wanted = new Set(builtinList(apiVersion) ? resources.map(({ kind }) => typeOf(apiVersion, kind)) : [])
  const schemas = new Map<string, object>()
  for (const [{ spec }, version] of crdsIn(store, apiVersion)) {
    const schema = schemaOf(version)
    const common = { apiVersion: { type: "string" }, kind: { type: "string" }, metadata: { $ref: objectMetaType } }
    schemas.set([...spec.group.split(".").reverse(), version.name, spec.names.kind].join("."), {
      ...published({ ...schema, properties: { ...schema.properties, ...common } }, wanted),
      "x-kubernetes-group-version-kind": [identity(apiVersion, spec.names.kind)],
    })
  }
  for (const type of wanted) schemas.set(type, published(definitionOf(type), wanted))
  return Object.fromEntries(schemas)
}

const pathItem = (apiVersion: string, { name, kind, namespaced }: Listed): [string, object] => {
  const types = ["apply-patch+yaml", "json-patch+json", "merge-patch+json"]
  if (builtinList(apiVersion)) types.push("strategic-merge-patch+json")
  const parameters = ["dryRun", "fieldManager", "fieldValidation"].map((each) => ({
    name: each,
    in: "query",
    schema: { type: "string" },
  }))
  const patch = {
    parameters,
    requestBody: { content: Object.fromEntries(types.map((type) => [`application/${type}`, {}])) },
    responses: { 200: { description: "OK" } },
    "x-kubernetes-action": "patch",
    "x-kubernetes-group-version-kind": identity(apiVersion, kind),
  }
  return [`/${pathOf(apiVersion)}${namespaced ? "/namespaces/{namespace}" : ""}/${name}/{name}`, { patch }]
}

/** The document of one group and version, if it is served. */
export const openApiDocument = (store: Store, apiVersion: string): object | undefined => {
  const resources = listResources(store, apiVersion).filter(({ name }) => !name.includes("/"))
  if (resources.length === 0) return undefined
  const patchable = resources.filter(({ verbs }) => verbs.includes("patch"))
  return {
    openapi: "3.0.0",
    info: { title: "Kubernetes", version: "unversioned" },
    paths: Object.fromEntries(patchable.map((resource) => pathItem(apiVersion, resource))),
    components: { schemas: schemasOf(store, apiVersion, resources) },
  }
}
