import type { AnyObject } from "@kubeverb/core"
import type { Deployment } from "@kubeverb/kinds"
import { manifests } from "../install/manifests.ts"
import type { ManifestOptions } from "../install/options.ts"
import { invalidOption } from "../OperatorError.ts"
import type { Operator } from "../run/definition.ts"
import { crdGuard } from "./crdGuard.ts"
import { type Placeholders, template } from "./template.ts"
import { valuesOf, valuesSchema, valuesYaml } from "./values.ts"

/** The options of `manifests` are the defaults of the chart's values, or are fixed in it. */
export interface ChartOptions extends Omit<ManifestOptions, "namespace"> {
  /** The chart's version. By default 0.1.0. */
  readonly version?: string | undefined
}

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`

/** Names that the program's own text does not hold. */
const placeholdersFor = (text: string): Placeholders => {
  let count = 0
  while (text.includes(`placeholder-${count}-`)) count++
  return { release: `placeholder-${count}-release`, watched: `placeholder-${count}-watched` }
}

const forHelm = (object: AnyObject, { watched }: Placeholders): AnyObject => {
  const { metadata } = object
  if (object.kind === "CustomResourceDefinition") {
    const annotations = { ...metadata.annotations, "helm.sh/resource-policy": "keep" }
    return { ...object, metadata: { ...metadata, annotations } }
  }
  if (metadata.namespace !== watched) return object
  // The operator may have another Role in a namespace that it watches, as for its Events.
  const name = `${metadata.name}.watched`
  const roleRef = object["roleRef"] as object | undefined
  return { ...object, metadata: { ...metadata, name }, ...(roleRef && { roleRef: { ...roleRef, name } }) }
}

/**
 * The files of an operator's Helm chart, by their paths.
 *
 * @throws OperatorError if an option makes no sense.
 */
export const chart = (operator: Operator<unknown>, options: ChartOptions): Record<string, string> => {
  const { version = "0.1.0", ...given } = options
  if (!/^\d+\.\d+\.\d+(?:-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i.test(version))
    throw invalidOption("a chart's version must be a semantic version, such as 1.2.0")
  const sample = manifests(operator, { ...given, namespace: "sample" })
  const placeholders = placeholdersFor(JSON.stringify(sample))
  const objectsFor = (namespaces: Array<string> | undefined): Array<AnyObject> =>
    manifests(operator, {
      ...given,
      namespace: placeholders.release,
      namespaces,
      allNamespaces: undefined,
      metricsService: true,
    }).map((object) => forHelm(object, placeholders))
  const { spec } = sample.find(({ kind }) => kind === "Deployment") as unknown as Deployment
  const values = valuesOf({
    image: given.image,
    replicas: spec?.replicas,
    resources: spec?.template.spec?.containers[0]?.resources,
    namespaces: [...new Set(given.namespaces)],
    // One with only webhooks has no cache, and judges every namespace.
    allNamespaces: given.allNamespaces ?? (given.namespaces === undefined && operator.controllers.length === 0),
    metricsService: given.metricsService ?? false,
  })
  return {
    "Chart.yaml": `apiVersion: v2\nname: ${JSON.stringify(operator.name)}\nversion: ${JSON.stringify(version)}\n`,
    "values.yaml": valuesYaml(values),
    "values.schema.json": json(valuesSchema(values)),
    "objects/cluster.json": json(objectsFor(undefined)),
    "objects/namespaces.json": json(objectsFor([placeholders.watched])),
    "templates/_crds.tpl": crdGuard,
    "templates/objects.yaml": template(placeholders),
  }
}
