// What a CRD's schema can hold. The server prunes the rest from every object that it reads or writes.
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import type { JSONSchemaProps as Props } from "@kubeverb/kinds/apiextensions/v1"
import * as Predicate from "effect/Predicate"

const anything: Props = { "x-kubernetes-preserve-unknown-fields": true, nullable: true }

const objectFields = new Set(["apiVersion", "kind", "metadata"])

/** The schema of the objects of a version, which may be given as an apiVersion. */
export const schemaOf = ({ spec }: CustomResourceDefinition, version: string): Props => {
  const name = version.split("/").at(-1)
  const schema = spec.versions.find((each) => each.name === name)?.schema?.openAPIV3Schema
  return { ...(schema ?? anything), "x-kubernetes-embedded-resource": true }
}

/** The schema of the fields that are not named, if there can be any. */
const otherFields = (props: Props): Props | undefined => {
  if (Predicate.isObject(props.additionalProperties)) return props.additionalProperties
  return props.additionalProperties || props["x-kubernetes-preserve-unknown-fields"] ? anything : undefined
}

/** The schema of a field, unless the server would prune that field. */
export const fieldSchema = (props: Props, name: string): Props | undefined => {
  if (props["x-kubernetes-embedded-resource"] && objectFields.has(name)) return anything
  return Object.hasOwn(props.properties ?? {}, name) ? props.properties?.[name] : otherFields(props)
}

export const itemSchema = (props: Props): Props => (props.items as Props | undefined) ?? anything

const allTypes = ["object", "array", "string", "boolean", "integer", "number"]

const typesIn = (props: Props): ReadonlyArray<string> => {
  if (props["x-kubernetes-int-or-string"]) return ["integer", "string"]
  if (props.type === "number") return ["integer", "number"]
  return props.type ? [props.type] : allTypes
}

const typeOf = (value: unknown): string =>
  Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value

const below = (path: string, name: string): string => (path === "" ? name : `${path}.${name}`)

/** Is told the path of a value that has no field in the schema, or a field of another type. */
export type OnUnfit = (path: string, why: "unknown" | "type") => void

/** A copy of a value as the server would keep it. A value of the wrong type stays, as it does there. */
export const prune = (props: Props, value: unknown, onUnfit?: OnUnfit, path: string = ""): unknown => {
  if (props === anything || value === null) return value
  if (!typesIn(props).includes(typeOf(value))) {
    onUnfit?.(path, "type")
    return value
  }
  if (Array.isArray(value)) return value.map((item) => prune(itemSchema(props), item, onUnfit, `${path}[]`))
  if (!Predicate.isObject(value)) return value
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const schema = fieldSchema(props, name)
    if (field === null && !schema?.nullable) return []
    const fieldPath = below(path, props.additionalProperties ? "*" : name)
    if (schema !== undefined) return [[name, prune(schema, field, onUnfit, fieldPath)]]
    onUnfit?.(fieldPath, "unknown")
    return []
  })
  return Object.fromEntries(fields)
}

/** The paths, such as `spec.ports[].name`, at which one schema can hold a value that the next cannot. */
export function* narrowedPaths(before: Props, after: Props | undefined, path: string = ""): Iterable<string> {
  if (after === anything) return
  if (after === undefined || !typesIn(before).every((type) => typesIn(after).includes(type))) return yield path
  if (before.type === "array") return yield* narrowedPaths(itemSchema(before), itemSchema(after), `${path}[]`)
  for (const name of Object.keys({ ...before.properties, ...after.properties })) {
    const field = fieldSchema(before, name)
    if (field !== undefined) yield* narrowedPaths(field, fieldSchema(after, name), below(path, name))
  }
  const others = otherFields(before)
  if (others !== undefined) yield* narrowedPaths(others, otherFields(after), below(path, "*"))
}

/** The steps of a path such as `spec.ports[].name`. `[]` stands for each item of a list, and `*` for each value of a map. */
export const stepsOf = (path: string): Array<string> => path.match(/\[\]|[^.[\]]+/g) ?? []

/** Whether a path is one of some others, or is below one. */
export const isWithin = (path: string, others: ReadonlyArray<string>): boolean =>
  others.some((other) => stepsOf(other).every((step, index) => step === stepsOf(path)[index]))

/** The part of a schema that describes a path, if it has one. */
export const schemaAt = (root: Props, path: string): Props | undefined =>
  stepsOf(path).reduce<Props | undefined>((props, step) => {
    const next = step === "[]" ? props?.items : step === "*" ? props?.additionalProperties : props?.properties?.[step]
    return Predicate.isObject(next) ? next : undefined
  }, root)
