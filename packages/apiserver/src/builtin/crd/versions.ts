import type { CustomResourceDefinitionVersion as Version } from "@kubeverb/kinds/apiextensions/v1"
import { propertyOf } from "../../custom/coerce.ts"
import { same } from "../../json.ts"
import type { OpenApi } from "../../schema/Schema.ts"
import { each, formatted, present } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { dns1035Label, type Format } from "../formats.ts"
import { validateSchema } from "./schema.ts"

const schemaOf = ({ schema }: Version): OpenApi | undefined => schema?.openAPIV3Schema as OpenApi | undefined

const dotted: Format = (path) => (path.startsWith(".") ? [] : ["must be a simple json path starting with ."])

const under =
  (...roots: ReadonlyArray<string>): Format =>
  (path) => {
    if (!path.startsWith(".")) return dotted(path)
    const where = `${roots.length > 1 ? "either " : ""}${roots.join(" or ")}`
    return roots.some((root) => path.startsWith(`${root}.`)) ? [] : [`should be a json path under ${where}`]
  }

function* validateScale(path: string, { subresources }: Version): Errors {
  if (!subresources?.scale) return
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = subresources.scale
  yield* present(`${path}.scale.specReplicasPath`, specReplicasPath, under(".spec"))
  yield* present(`${path}.scale.statusReplicasPath`, statusReplicasPath, under(".status"))
  yield* formatted(`${path}.scale.labelSelectorPath`, labelSelectorPath || undefined, under(".spec", ".status"))
}

const columnFormats = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"]
const columnTypes = ["boolean", "date", "integer", "number", "string"]

function* validateColumns(path: string, { additionalPrinterColumns }: Version): Errors {
  const why = `must be one of ${columnTypes.join(",")}`
  for (const [field, { name, type, format, jsonPath }] of each(path, additionalPrinterColumns)) {
    yield* present(`${field}.name`, name)
    if (!columnTypes.includes(type)) yield type ? invalid(`${field}.type`, type, why) : required(`${field}.type`, why)
    if (format && !columnFormats.includes(format))
      yield invalid(`${field}.format`, format, `must be one of ${columnFormats.join(",")}`)
    yield* present(`${field}.JSONPath`, jsonPath, dotted)
  }
}

function* validateSelectable(path: string, version: Version): Errors {
  for (const [item, { jsonPath }] of each(path, version.selectableFields)) {
    const field = `${item}.jsonPath`
    const names = jsonPath.split(".").slice(1)
    const found = names.reduce((schema, name) => schema && propertyOf(schema, name), schemaOf(version))
    if (!jsonPath) yield required(field)
    else if (!found) yield invalid(field, jsonPath, "is an invalid path: does not refer to a valid field")
    else if (!["string", "boolean", "integer"].includes(found.type ?? "")) {
      const why =
        "must point to a field of type string, boolean or integer. Enum string fields and strings with formats are allowed."
      yield invalid(field, jsonPath, why)
    }
  }
}

/** Checks the versions of a CRD. */
export function* validateVersions(versions: ReadonlyArray<Version>): Errors {
  /** What all versions have alike, the server checks once, under the path that it had in `v1beta1`. */
  function* checkPart(part: keyof Version, shared: string, check: (path: string, version: Version) => Errors): Errors {
    const [first] = versions
    if (first && versions.every((it) => same(it[part], first[part]))) yield* check(`spec.${shared}`, first)
    else for (const [field, version] of each("spec.versions", versions)) yield* check(`${field}.${part}`, version)
  }
  for (const [field, version] of each("spec.versions", versions)) {
    if (!schemaOf(version)) yield required(`${field}.schema.openAPIV3Schema`)
    for (const name of version === versions[0] && version.name
      ? [`${field}.name`, "spec.version"]
      : [`${field}.name`]) {
      yield* formatted(name, version.name, (it) => [dns1035Label(it).join(",")].filter(Boolean))
    }
    if (version.deprecationWarning !== undefined && !version.deprecated) {
      yield invalid(
        `${field}.deprecationWarning`,
        version.deprecationWarning,
        "can only be set for deprecated versions",
      )
    }
  }
  const brief = versions.map(({ name, served, storage }) => ({ name, served, storage }))
  if (new Set(versions.map(({ name }) => name)).size < versions.length) {
    yield invalid("spec.versions", brief, "must contain unique version names")
  }
  if (versions.filter(({ storage }) => storage).length !== 1) {
    yield invalid(
      "spec.versions",
      versions.length > 0 ? brief : null,
      "must have exactly one version marked as storage version",
    )
  }
  yield* checkPart("schema", "validation", (path, version) => {
    const schema = schemaOf(version)
    return schema ? validateSchema(`${path}.openAPIV3Schema`, schema, version.subresources?.status !== undefined) : []
  })
  yield* checkPart("subresources", "subresources", validateScale)
  yield* checkPart("additionalPrinterColumns", "additionalPrinterColumns", validateColumns)
  yield* checkPart("selectableFields", "selectableFields", validateSelectable)
}
