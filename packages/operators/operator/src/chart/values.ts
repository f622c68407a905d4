// A chart's values: their defaults, and the schema with which Helm refuses one that is misspelt.

interface Value {
  readonly name: string
  readonly description: string
  readonly schema: object
  readonly value: unknown
}

/** The defaults that come from the program. */
export interface Defaults {
  readonly image: string
  readonly replicas: unknown
  readonly resources: unknown
  readonly namespaces: ReadonlyArray<string>
  readonly allNamespaces: boolean
  readonly metricsService: boolean
}

const namespaceName = { type: "string", maxLength: 63, pattern: "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$" }

const ofPod = (name: string, type: string, value: unknown): Value => ({
  name,
  description: `The pod's ${name}.`,
  schema: { type },
  value,
})

export const valuesOf = (defaults: Defaults): Array<Value> => [
  {
    name: "image",
    description: "The operator's image.",
    schema: { type: "string", minLength: 1 },
    value: defaults.image,
  },
  {
    name: "replicas",
    description: "One of them leads, and the others stand by.",
    schema: { type: "integer", minimum: 0 },
    value: defaults.replicas,
  },
  {
    name: "resources",
    description: "The container's resources.",
    schema: { type: "object" },
    value: defaults.resources,
  },
  {
    name: "env",
    description: "More environment variables. Each replaces the program's of the same name.",
    schema: { type: "array", items: { type: "object", required: ["name"] } },
    value: [],
  },
  {
    name: "namespaces",
    description: "The namespaces that it watches and gets roles in. With none, it is the release's own.",
    schema: { type: "array", uniqueItems: true, items: namespaceName },
    value: defaults.namespaces,
  },
  {
    name: "allNamespaces",
    description: "Watches the whole cluster, unless namespaces names some.",
    schema: { type: "boolean" },
    value: defaults.allNamespaces,
  },
  {
    name: "dropFields",
    description: "The fields that an upgrade may remove from a CRD that has objects, such as spec.ports[].name.",
    schema: { type: "array", items: { type: "string", minLength: 1 } },
    value: [],
  },
  {
    name: "dropVersions",
    description:
      "The versions that an upgrade may remove from a CRD although objects have values that only those show.",
    schema: { type: "array", items: { type: "string", minLength: 1 } },
    value: [],
  },
  {
    name: "crds",
    description:
      "Installs and upgrades the CRDs. They are never deleted. Turn it off for a second release in a cluster.",
    schema: { type: "boolean" },
    value: true,
  },
  {
    name: "metricsService",
    description: "Adds a Service for /metrics.",
    schema: { type: "boolean" },
    value: defaults.metricsService,
  },
  {
    name: "logLevel",
    description: "debug, info, warn or error. By default the program's.",
    schema: { enum: ["", "debug", "info", "warn", "error"] },
    value: "",
  },
  ofPod("nodeSelector", "object", {}),
  ofPod("tolerations", "array", []),
  ofPod("affinity", "object", {}),
  { ...ofPod("topologySpreadConstraints", "array", []), description: "By default the pods are spread over nodes." },
  ofPod("priorityClassName", "string", ""),
  ofPod("imagePullSecrets", "array", []),
]

export const valuesYaml = (values: ReadonlyArray<Value>): string =>
  values.map(({ name, description, value }) => `# ${description}\n${name}: ${JSON.stringify(value)}\n`).join("")

/** `global` and `enabled` are what a parent chart passes down. */
export const valuesSchema = (values: ReadonlyArray<Value>): object => ({
  type: "object",
  additionalProperties: false,
  required: ["image", "replicas", "namespaces", "allNamespaces", "crds"],
  properties: { ...Object.fromEntries(values.map(({ name, schema }) => [name, schema])), global: {}, enabled: {} },
})
