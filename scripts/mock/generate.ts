// Writes the mock's schemas, discovery data and first objects, from a real kube-apiserver.
import { groupVersionPaths, type OpenApiSchema, readSchemas, withServer } from "../openapi.ts"
import { writeBootstrap } from "./bootstrap.ts"
import { withDecoder } from "./decoder.ts"
import { table, write } from "./output.ts"
import { markers, type Observed, observe, referenceOf, type Route } from "./zeros.ts"

interface ResourceList {
  readonly groupVersion: string
  readonly resources: ReadonlyArray<{ name: string; kind: string; namespaced: boolean; verbs: Array<string> }>
}

const compact = (schema: OpenApiSchema, observed?: Observed): object => {
  const {
    allOf: _,
    description: __,
    "x-kubernetes-unions": ___,
    properties,
    items,
    additionalProperties,
    ...rest
  } = schema
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [
    name,
    { ...compact(field), ...markers(schema, name, observed) },
  ])
  return {
    ...rest,
    $ref: referenceOf(schema),
    properties: properties && Object.fromEntries(fields),
    items: items && compact(items),
    additionalProperties: additionalProperties && compact(additionalProperties),
  }
}

const typesByKind = (schemas: Record<string, OpenApiSchema>): Map<string, string> =>
  new Map(
    Object.entries(schemas).flatMap(([name, schema]) =>
      (schema["x-kubernetes-group-version-kind"] ?? []).map(
        ({ group, version, kind }) => [[group, version, kind].filter(Boolean).join("/"), name] as const,
      ),
    ),
  )

const rootsOf = ({ groupVersion, resources }: ResourceList, types: Map<string, string>): Array<Route> =>
  resources
    .filter(({ name, verbs }) => !name.includes("/") && verbs.includes("create"))
    .map(({ name, kind, namespaced }) => ({
      path: `/${groupVersion === "v1" ? "api" : "apis"}/${groupVersion}${namespaced ? "/namespaces/default" : ""}/${name}`,
      type: types.get(`${groupVersion}/${kind}`) ?? "",
      wrap: (value: object) => value,
      unwrap: (object: unknown) => object,
    }))

let schemas: Record<string, OpenApiSchema> = {}
let lists: Array<ResourceList> = []
let version: unknown
await withServer((read) => {
  schemas = readSchemas(read)
  lists = groupVersionPaths(read).map((path) => read<ResourceList>(`/${path}`))
  version = read("/version")
  writeBootstrap(read)
})

const types = typesByKind(schemas)
const roots = lists.flatMap((list) => rootsOf(list, types))
const observed = await withDecoder((decode) => observe(roots, schemas, decode))
const definitions = Object.keys(schemas)
  .sort()
  .map((name) => [name, compact(schemas[name] ?? {}, observed.get(name))] as const)
const kinds = Object.fromEntries([...types].filter(([kind]) => !/(List|Options|WatchEvent)$/.test(kind)))

write(
  "schemas.ts",
  table("definitions", "The OpenAPI schema of each type, as JSON.", definitions) +
    `\n/** The type of each \`apiVersion/kind\`. */\n` +
    `export const types: Readonly<Record<string, string>> = ${JSON.stringify(kinds, null, 2)}\n`,
)
write(
  "discovery.ts",
  table(
    "resourceLists",
    "The resources of each `apiVersion` as JSON, in the server's order of preference.",
    lists.map(({ groupVersion, resources }) => [groupVersion, resources]),
  ) + `\n/** The response to \`/version\`. */\nexport const version = ${JSON.stringify(version, null, 2)}\n`,
)
console.log(`${definitions.length} types, ${observed.size} of them observed`)
