import * as Equal from "effect/Equal"
import * as Struct from "effect/Struct"
import { child, refuse } from "../refuse.ts"
import type { Props } from "./Props.ts"

const isScalar = ({ type }: Props): boolean => type !== undefined && type !== "object" && type !== "array"

/** What a scalar says of its value. The server allows nothing else inside `anyOf`. */
const constraints = (props: Props): Props =>
  Struct.omit(props, ["type", "nullable", "title", "description", "default", "example"])

const scalars = (members: ReadonlyArray<Props>, path: string): Props => {
  const types = [...new Set(members.map(({ type }) => String(type)))].toSorted().join(" | ")
  const nullable = members.some((member) => member.nullable) && { nullable: true }
  const isEnum = members.every((member) => member.enum !== undefined)
  const values = isEnum && { enum: [...new Set(members.flatMap((member) => member.enum))] }
  if (members.some((member) => member["x-kubernetes-validations"])) {
    return refuse(path, "a rule cannot be on one member of a union: put it on the union")
  }
  // A constraint on numbers says nothing of a string and the reverse, so the members' constraints can stand together.
  if (types === "integer | string") {
    const sides = members.map(constraints)
    if (!isEnum && (members.length > 2 || sides.some((side) => side.enum ?? side.allOf ?? side.anyOf))) {
      return refuse(path, "integer-or-string takes literals alone, or one integer Schema and one string Schema")
    }
    return { "x-kubernetes-int-or-string": true, ...nullable, ...(values || Object.assign({}, ...sides)) }
  }
  const type = types === "integer | number" && isEnum ? "number" : types
  if (type.includes("|")) {
    return refuse(path, `a field has one type, or is Schema.Int or Schema.String, but this is ${types}`)
  }
  return { type, ...nullable, ...(values || { anyOf: members.map(constraints) }) }
}

/** One object with every member's fields. Which of them are needed together, and with which tag, goes into `mode`. */
const structs = (members: ReadonlyArray<Props>, mode: "anyOf" | "oneOf", path: string): Props => {
  const fields = Map.groupBy(
    members.flatMap((member) => Object.entries(member.properties ?? {})),
    ([name]) => name,
  )
  const tags = new Set<string>()
  const properties = [...fields].map(([name, entries]): [string, Props] => {
    const variants = entries.map(([, props]) => props)
    const [first = {}] = variants
    if (variants.length < members.length && variants.some((variant) => variant.default !== undefined)) {
      return refuse(child(path, name), "a default in one member of a union would be set in the others too")
    }
    if (variants.every((variant) => Equal.equals(variant, first))) return [name, first]
    tags.add(name)
    return variants.every((variant) => variant.enum && !variant.nullable && isScalar(variant))
      ? [name, scalars(variants, child(path, name))]
      : refuse(child(path, name), "the members of a union must give a shared field one schema, or literals")
  })
  const branches = members.map((member) => {
    const own = Object.entries(member.properties ?? {}).filter(([name]) => tags.has(name))
    const tagged = Object.fromEntries(own.map(([name, props]) => [name, Struct.pick(props, ["enum"])]))
    return { ...Struct.pick(member, ["required"]), ...(own.length > 0 && { properties: tagged }) }
  })
  return { type: "object", properties: Object.fromEntries(properties), [mode]: branches }
}

const plainKeys = new Set(["type", "properties", "required", "title", "description"])

const isPlainStruct = (props: Props): boolean =>
  props.type === "object" && Object.keys(props).every((key) => plainKeys.has(key))

/** The one schema that stands for any of `members`. A structural schema gives each field a single type. */
export const union = (members: ReadonlyArray<Props>, mode: "anyOf" | "oneOf", path: string): Props => {
  const [first] = members
  if (first === undefined) return refuse(path, "a field needs a type besides null and undefined")
  if (members.length === 1) return first
  if (members.every(isScalar)) return scalars(members, path)
  if (members.every(isPlainStruct)) return structs(members, mode, path)
  return refuse(path, "a union can be of scalars, or of structs with no filters, but not of these members")
}

/** Also accepts `null`. The server finds `null` in no `enum`, even one that lists it, but does not try `allOf` on it. */
export const orNull = ({ enum: values, ...props }: Props): Props => ({
  ...props,
  nullable: true,
  ...(values && { allOf: [...(props.allOf ?? []), { enum: values }] }),
})
