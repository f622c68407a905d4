// A built-in object passes through the server's Go types, which drop what they do not know or find empty, and add
// what they always write. This file does the same to JSON.
import { type Fields, isRecord, put, showPath } from "../json.ts"
import { decodeScalar, goType, Mismatch, zeroOf } from "./scalars.ts"
import type { Schema } from "./Schema.ts"

/** Why a value does not fit its Go type. */
export class DecodeError {
  readonly message: string
  constructor(message: string) {
    this.message = message
  }
}

/** What a copy has, beyond the values that count. */
export interface Mode {
  /** The `null` that the server writes for some fields that are missing. */
  readonly nulls?: boolean
  /** Such a field's empty list or map, which stays apart from `null` until it is stored. */
  readonly empties?: boolean
  /** The empty list or map of any other field. */
  readonly allEmpties?: boolean
}

interface Walk {
  readonly steps: Array<string | number>
  /** The fields of Go structs among the steps, and the struct that the last one is in. */
  readonly trail: Array<string>
  owner: string | undefined
  readonly unknown: Array<string> | undefined
  readonly mode: Mode
}

const alwaysWritten = new WeakMap<object, Array<[string, Schema]>>()

const writtenFields = (fields: ReadonlyMap<string, Schema>): Array<[string, Schema]> => {
  let written = alwaysWritten.get(fields)
  if (!written) alwaysWritten.set(fields, (written = [...fields].filter(([, { absent }]) => absent !== undefined)))
  return written
}

const jsonType = (value: unknown): string =>
  Array.isArray(value) ? "array" : typeof value === "boolean" ? "bool" : typeof value

const wrongType = (schema: Schema, found: string, { trail, owner }: Walk): DecodeError =>
  new DecodeError(
    `json: cannot unmarshal ${found} into Go struct field ${owner}.${trail.join(".")} of type ${goType(schema)}`,
  )

const isOmitted = (schema: Schema, value: unknown): boolean => {
  if (Array.isArray(value)) return value.length === 0 && schema.type === "array"
  if (isRecord(value)) return schema.type === "object" && !isStruct(schema) && Object.keys(value).length === 0
  return schema.omitZero === true && !value
}

const isStruct = (schema: Schema): boolean => schema.type === "object" && schema.name !== undefined

/** Lists of `managedFields` that have been decoded. Nothing changes one in place, so the copies of an object share it. */
const decodedManagers = new WeakSet<object>()

const decodeManagers = (schema: Schema, value: unknown, walk: Walk): unknown => {
  if (decodedManagers.has(value as object)) return value
  const result = step(schema, value, "managedFields", walk)
  if (Array.isArray(result)) decodedManagers.add(result)
  return result
}

const decodeStruct = (schema: Schema, value: Fields, walk: Walk): Fields => {
  const fields = schema.fields ?? new Map<string, Schema>()
  const decoded: Fields = {}
  for (const name in value) {
    const field = fields.get(name)
    const given = value[name]
    if (field === undefined) walk.unknown?.push(showPath([...walk.steps, name]))
    if (field === undefined || given === null || given === undefined) continue
    // Most fields are plain text, which needs none of the steps below.
    if (given !== "" && typeof given === "string" && field.type === "string" && field.format === undefined) {
      decoded[name] = given
      continue
    }
    walk.owner = schema.name
    walk.trail.push(name)
    const result = name === "managedFields" ? decodeManagers(field, given, walk) : step(field, given, name, walk)
    walk.trail.pop()
    // An empty `managedFields` is how a client clears them, so it is not the same as none.
    const staysEmpty =
      name === "managedFields" ||
      (field.absent === null && walk.mode.empties) ||
      (walk.mode.allEmpties && typeof result === "object" && walk.steps[0] !== "metadata")
    if (staysEmpty || !isOmitted(field, result)) decoded[name] = result
  }
  for (const [name, field] of writtenFields(fields)) {
    if ((field.absent === null && !walk.mode.nulls) || decoded[name] !== undefined) continue
    decoded[name] = isRecord(field.absent) ? decodeStruct(field, {}, walk) : field.absent
  }
  return decoded
}

const step = (schema: Schema, value: unknown, key: string | number, walk: Walk): unknown => {
  // Go writes a zero time as `null`.
  if (value === null && schema.format === "date-time") return null
  walk.steps.push(key)
  const result = decodeValue(schema, value ?? zeroOf(schema), walk)
  walk.steps.pop()
  return result
}

const decodeValue = (schema: Schema, value: unknown, walk: Walk): unknown => {
  if (schema.type === "array") {
    if (!Array.isArray(value)) throw wrongType(schema, jsonType(value), walk)
    return value.map((item, index) => step(schema.items ?? {}, item, index, walk))
  }
  if (schema.type === "object") {
    if (!isRecord(value)) throw wrongType(schema, jsonType(value), walk)
    if (isStruct(schema)) return decodeStruct(schema, value, walk)
    const decoded: Fields = {}
    for (const key of Object.keys(value).sort()) {
      if (value[key] !== undefined) put(decoded, key, step(schema.values ?? {}, value[key], key, walk))
    }
    return decoded
  }
  if (schema.ifObject && isRecord(value)) return decodeStruct(schema.ifObject, value, { ...walk, unknown: undefined })
  const result = decodeScalar(schema, value)
  if (!(result instanceof Mismatch)) return result
  throw result.message ? new DecodeError(result.message) : wrongType(schema, result.found ?? jsonType(value), walk)
}

/** A copy that has been through the server's Go type. The paths of the fields that it lacks go in `unknown`. */
export const decode = (schema: Schema, value: Fields, mode: Mode = {}, unknown?: Array<string>): Fields =>
  decodeStruct(schema, value, { steps: [], trail: [], owner: undefined, unknown, mode })
