import { schemaAt } from "@kubeverb/converge/internal"
import { Check, deepCopy, type Input } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { groupName, kindName, lowerName, scopeName } from "./names.ts"
import type { AnyOptions, Options, Rule } from "./options.ts"
import { quote, refuse } from "./refuse.ts"
import { celRules } from "./schema/celRules.ts"
import type { Props } from "./schema/Props.ts"
import { structural } from "./schema/structural.ts"

const section = (name: string, schema: Schema.Top): Props => {
  if (!Schema.isSchema(schema)) return refuse(name, "expected an Effect Schema")
  const props = structural(schema.ast, name)
  return props.type === "object" && !props.nullable ? props : refuse(name, "expected the Schema of an object")
}

/** Lets an object leave out a spec that needs nothing, and still gives it that spec's defaults. */
const withEmptyDefault = (spec: Props): Props => {
  const hasRules = spec.anyOf ?? spec.oneOf ?? spec.allOf ?? spec.minProperties ?? spec["x-kubernetes-validations"]
  return spec.required || hasRules ? spec : { default: {}, ...spec }
}

const withRules = (schema: Props, rules: ReadonlyArray<Rule>): Props => {
  const root = deepCopy(schema)
  for (const each of [rules].flat()) {
    const { at = "", ...rule } = { ...each }
    const props = typeof at === "string" ? schemaAt(root, at) : undefined
    if (props === undefined) return refuse("rules", `there is no field ${quote(at)}`)
    props["x-kubernetes-validations"] = [...(props["x-kubernetes-validations"] ?? []), ...celRules(rule, "rules")]
  }
  return root
}

const reserved = ["apiVersion", "kind", "metadata", "spec", "status"]

const rootSchema = (options: AnyOptions): Props => {
  const { spec, fields, status, description, rules } = options
  if (spec === undefined && "spec" in options) refuse("spec", "expected an Effect Schema, or no such option")
  if (spec !== undefined && fields !== undefined) refuse("fields", "is for a kind with no spec")
  const root: Props =
    spec === undefined
      ? section("fields", fields ?? Schema.Struct({}))
      : { type: "object", required: ["spec"], properties: { spec: section("spec", spec) } }
  const taken = fields && reserved.find((name) => root.properties?.[name])
  if (taken) refuse(`fields.${taken}`, "cannot be one of the fields")
  if (root.additionalProperties) refuse("fields", "expected the Schema of a struct")
  const properties = {
    ...root.properties,
    ...(status && { status: Struct.omit(section("status", status), ["required"]) }),
  }
  const whole = withRules({ ...root, ...(description !== undefined && { description }), properties }, rules ?? [])
  if (whole.properties?.["spec"]) whole.properties["spec"] = withEmptyDefault(whole.properties["spec"])
  return whole
}

const optionsProblem = Check.options<AnyOptions>({
  group: true,
  version: true,
  kind: true,
  plural: true,
  scope: true,
  spec: true,
  status: true,
  description: true,
  singular: true,
  shortNames: true,
  categories: true,
  printerColumns: true,
  selectableFields: true,
  scale: OptionRules.nested(
    Check.options<Options["scale"] & {}>({ specReplicasPath: true, statusReplicasPath: true, labelSelectorPath: true }),
  ),
  rules: true,
  deprecated: true,
  fields: true,
})

/** The CustomResourceDefinition of one version. Some of its fields are `undefined`. */
export const define = (options: AnyOptions): Input<CustomResourceDefinition> => {
  const problem = optionsProblem(options)
  if (problem !== undefined) refuse("options", problem)
  const { deprecated, singular, shortNames, categories, status, scale } = options
  const group = groupName("group", options.group)
  const kind = kindName("kind", options.kind)
  const plural = lowerName("plural", options.plural)
  if (!["undefined", "boolean", "string"].includes(typeof deprecated))
    refuse("deprecated", "expected true or a warning")
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: scopeName("scope", options.scope),
      // The server has these defaults too, but would keep them when the kind is renamed.
      names: {
        kind,
        listKind: `${kind}List`,
        plural,
        singular: singular ?? kind.toLowerCase(),
        shortNames,
        categories,
      },
      versions: [
        {
          name: lowerName("version", options.version),
          served: true,
          storage: true,
          deprecated: deprecated ? true : undefined,
          deprecationWarning: typeof deprecated === "string" ? deprecated : undefined,
          schema: { openAPIV3Schema: rootSchema(options) },
          subresources: (status ?? scale) && { status: status && {}, scale },
          additionalPrinterColumns: options.printerColumns,
          selectableFields: options.selectableFields?.map((jsonPath) => ({ jsonPath })),
        },
      ],
    },
  }
}
