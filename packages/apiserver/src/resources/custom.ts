import { createHash } from "node:crypto"
import type {
  CustomResourceDefinition as Crd,
  CustomResourceDefinitionVersion as Version,
} from "@kubeverb/kinds/apiextensions/v1"
import { storageVersion } from "../builtin/crd/definition.ts"
import { customColumns } from "../columns/custom.ts"
import { isTrue } from "../conditions.ts"
import { copyMetadata, fillDefaults, prune } from "../custom/coerce.ts"
import { customRules, pathOf } from "../custom/rules.ts"
import { clone } from "../json.ts"
import { compile } from "../schema/compile.ts"
import type { OpenApi } from "../schema/Schema.ts"
import type { Task } from "../Task.ts"
import { convertByWebhook } from "../webhooks/convertByWebhook.ts"
import type { WebhookClient } from "../webhooks/WebhookClient.ts"
import { type Codec, type Item, type Listed, type Resource, subresourcesOf } from "./Resource.ts"

const verbs = ["delete", "deletecollection", "get", "list", "patch", "create", "update", "watch"]

/** The OpenAPI schema of one version of a CRD. */
export const schemaOf = (version: Version | undefined): OpenApi =>
  (version?.schema?.openAPIV3Schema as OpenApi | undefined) ?? { "x-kubernetes-preserve-unknown-fields": true }

/** The versions of a CRD that are served: none, until it is established. */
export const servedVersions = ({ spec, status }: Crd): Array<Version> =>
  isTrue(status?.conditions, "Established") ? spec.versions.filter(({ served }) => served) : []

/** The names under which a CRD is served. */
export const namesOf = (crd: Crd): Crd["spec"]["names"] => crd.status?.acceptedNames ?? crd.spec.names

/** What discovery lists for one version of a CRD. */
export const customList = (crd: Crd, { subresources }: Version): Array<Listed> => {
  const { plural, singular = "", kind, shortNames, categories } = namesOf(crd)
  const namespaced = crd.spec.scope === "Namespaced"
  const hash = createHash("sha256").update(`${crd.spec.group}/${storageVersion(crd)}/${crd.spec.names.kind}`)
  const storageVersionHash = hash.digest().toString("base64", 0, 8)
  const part = { singularName: "", namespaced, kind, verbs: ["get", "patch", "update"] }
  return [
    { name: plural, singularName: singular, namespaced, kind, verbs, shortNames, categories, storageVersionHash },
    ...(subresources?.status ? [{ name: `${plural}/status`, ...part }] : []),
    ...(subresources?.scale
      ? [{ name: `${plural}/scale`, ...part, group: "autoscaling", version: "v1", kind: "Scale" }]
      : []),
  ]
}

const codecOf = (crd: Crd, version: Version, webhooks: WebhookClient): Codec => {
  const { group, versions, conversion } = crd.spec
  const schemaAt = (apiVersion: string): OpenApi =>
    schemaOf(versions.find((it) => `${group}/${it.name}` === apiVersion))
  function* convert(objects: ReadonlyArray<Item>, name: string | undefined): Task<Array<Item>> {
    const apiVersion = `${group}/${name}`
    const others = objects.filter((object) => object.apiVersion !== apiVersion)
    const results =
      others.length > 0 && conversion?.strategy === "Webhook"
        ? yield* convertByWebhook(webhooks, crd, others, apiVersion)
        : others.map((object) => ({ ...object, apiVersion }))
    let next = 0
    return objects.map((object) =>
      object.apiVersion === apiVersion ? object : (prune(schemaAt(apiVersion), results[next++] as Item) as Item),
    )
  }
  /** What was stored under an earlier schema is pruned and defaulted by today's as it is read. */
  const refresh = (stored: Item): Item => {
    const schema = schemaAt(stored.apiVersion)
    return fillDefaults(schema, prune(schema, stored)) as Item
  }
  const copy: Codec["copy"] = ({ metadata, ...rest }) => ({ ...clone(rest), metadata: copyMetadata(metadata) }) as Item
  const converted = new WeakMap<Item, Item>()
  return {
    decode: (sent, unknown) => prune(schemaOf(version), { metadata: {}, ...sent }, unknown) as Item,
    copy,
    encode: (object) => object as Item,
    tidy: (object) => object,
    comparable: copy,
    *toStored(object) {
      return (yield* convert([object], storageVersion(crd)))[0] as Item
    },
    *fromStored(objects) {
      const unread = objects.filter((stored) => !converted.has(stored))
      const results = unread.length === 0 ? [] : yield* convert(unread.map(refresh), version.name)
      unread.forEach((stored, index) => converted.set(stored, results[index] as Item))
      return objects.map((stored) => converted.get(stored) as Item)
    },
  }
}

const describe = (crd: Crd, version: Version, webhooks: WebhookClient): Resource => {
  const { group, scope } = crd.spec
  const { plural, kind, listKind = `${kind}List` } = namesOf(crd)
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = version.subresources?.scale ?? {}
  const apiVersion = `${group}/${version.name}`
  const schema = schemaOf(version)
  const isTerminating = crd.metadata.deletionTimestamp !== undefined
  const selectable = version.selectableFields?.map(({ jsonPath }) => jsonPath) ?? []
  return {
    group,
    apiVersion,
    kind,
    listKind,
    plural,
    namespaced: scope === "Namespaced",
    isCustom: true,
    storage: crd.metadata.name,
    verbs,
    subresources: subresourcesOf(customList(crd, version), plural),
    schema: compile({ ...schema, "x-kubernetes-embedded-resource": true }),
    rules: {
      ...customRules({ group, isTerminating, schema, specReplicasPath, statusReplicasPath, selectable }),
      // With a webhook, an object of one version need not fit the schema of another.
      hasSchemaPerVersion: crd.spec.conversion?.strategy !== "Webhook",
    },
    scale: {
      wanted: pathOf(specReplicasPath ?? ""),
      actual: pathOf(statusReplicasPath ?? ""),
      selector: labelSelectorPath ? pathOf(labelSelectorPath) : undefined,
    },
    columns: customColumns(version.additionalPrinterColumns),
    warning: version.deprecated ? (version.deprecationWarning ?? `${apiVersion} ${kind} is deprecated`) : undefined,
    ...codecOf(crd, version, webhooks),
  }
}

const described = new WeakMap<Version, Resource>()

/** One version of a stored CRD, as a resource. Storing the CRD again makes a new one. */
export const customResource = (crd: Crd, version: Version, webhooks: WebhookClient): Resource => {
  if (!described.has(version)) described.set(version, describe(crd, version, webhooks))
  return described.get(version) as Resource
}
