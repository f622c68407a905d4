import type { Fields } from "../json.ts"

const time = ({ seconds, nanos = 0 }: Fields): string | null => {
  if (seconds === undefined) return null
  const micros = String(Math.floor(Number(nanos) / 1000)).padStart(6, "0")
  return `${new Date(Number(seconds) * 1000).toISOString().slice(0, -4)}${micros}Z`
}

const embedded = ({ raw, Raw = raw }: Fields): unknown =>
  Raw ? JSON.parse(Buffer.from(Raw as string, "base64").toString()) : null

/** The types whose JSON is not an object of their fields, each with the way from those fields to that JSON. */
export const jsonForms: Readonly<Record<string, (message: Fields) => unknown>> = {
  Time: ({ seconds }) => time({ seconds }),
  MicroTime: time,
  Quantity: ({ string = "0" }) => string,
  IntOrString: ({ type, intVal = 0, strVal = "" }) => (type ? strVal : intVal),
  RawExtension: embedded,
  FieldsV1: embedded,
  JSON: embedded,
  JSONSchemaPropsOrArray: ({ schema, jSONSchemas }) => jSONSchemas ?? schema,
  JSONSchemaPropsOrBool: ({ schema, allows = false }) => schema ?? allows,
  JSONSchemaPropsOrStringArray: ({ schema, property }) => property ?? schema,
  ExtraValue: ({ items = [] }) => items,
}
