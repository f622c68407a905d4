import { messages } from "../generated/protobuf.ts"
import { entry, type Fields, put } from "../json.ts"
import * as limits from "../limits.ts"
import { tooDeep } from "../nesting.ts"
import { typeOf } from "../schema/compile.ts"
import { jsonForms } from "./jsonForms.ts"
import { readFields, readVarints, type WireField } from "./wire.ts"

/**
 * A field of a message: its name in JSON, or `""` if JSON inlines it; its type, which is a scalar or the index of a
 * message; and whether it holds many values.
 */
export type Field = readonly [name: string, type: string | number, many?: "list" | "map"]

/** A message type: its full name, as in OpenAPI, and its fields by number. */
export type MessageType = readonly [name: string, fields: Readonly<Record<number, Field>>]

let table: ReadonlyArray<MessageType> | undefined

const types = (): ReadonlyArray<MessageType> => (table ??= JSON.parse(messages) as Array<MessageType>)

const empty = Buffer.alloc(0)

const isVarint = (type: Field[1]): boolean => type === "int" || type === "bool"

const decodeValue = ([name, type]: Field, value: WireField[1], depth: number): unknown => {
  if (isVarint(type) !== (typeof value === "bigint")) throw new RangeError(`proto: wrong wireType for field ${name}`)
  if (typeof value === "bigint") return type === "bool" ? value !== 0n : Number(BigInt.asIntN(64, value))
  if (typeof type === "number") return decodeAs(types()[type] as MessageType, value, depth + 1)
  return type === "double" ? value.readDoubleLE() : value.toString(type === "bytes" ? "base64" : "utf8")
}

const addField = (message: Fields, field: Field, value: WireField[1], depth: number): void => {
  const [name, type, many] = field
  if (many === "list") {
    const list = (message[name] ??= []) as Array<unknown>
    for (const item of isVarint(type) && typeof value !== "bigint" ? readVarints(value) : [value])
      list.push(decodeValue(field, item, depth))
  } else if (many === "map") {
    if (typeof value === "bigint") throw new RangeError(`proto: wrong wireType for field ${name}`)
    const pair = new Map(readFields(value))
    put((message[name] ??= {}) as Fields, String(pair.get(1) ?? ""), decodeValue(field, pair.get(2) ?? empty, depth))
  } else if (name === "") Object.assign(message, decodeValue(field, value, depth))
  else message[name] = decodeValue(field, value, depth)
}

const decodeAs = ([name, fields]: MessageType, bytes: Buffer, depth: number): unknown => {
  if (depth > limits.nesting) throw new RangeError(tooDeep)
  const message: Fields = {}
  for (const [number, value] of readFields(bytes)) {
    const field = fields[number]
    if (field) addField(message, field, value, depth)
  }
  const form = entry(jsonForms, name.slice(name.lastIndexOf(".") + 1))
  return form ? form(message) : message
}

/** A message of a built-in type, as the JSON that says the same. It throws if the bytes are malformed. */
const decodeMessage = (typeName: string, bytes: Buffer): Fields | undefined => {
  const type = types().find(([name]) => name === typeName)
  return type && (decodeAs(type, bytes, 0) as Fields)
}

/** The media type of Kubernetes' protobuf. */
export const protobufType = "application/vnd.kubernetes.protobuf"

const magic = Buffer.from("k8s\0")

/** The first two fields of a message, which must both be bytes. */
const firstTwo = (bytes: Buffer): [Buffer, Buffer] => {
  const fields = new Map(readFields(bytes))
  const first = fields.get(1) ?? Buffer.alloc(0)
  const second = fields.get(2) ?? Buffer.alloc(0)
  if (typeof first === "bigint" || typeof second === "bigint") throw new RangeError("proto: wrong wireType")
  return [first, second]
}

/** An object as JSON, from a prefix and then a wrapper that holds its kind and its message. It throws if it is malformed. */
export const decodeProtobuf = (body: Buffer): Fields => {
  if (!body.subarray(0, magic.length).equals(magic))
    throw new RangeError("provided data does not appear to be a protobuf message")
  const [typeMeta, message] = firstTwo(body.subarray(magic.length))
  const [apiVersion = "", kind = ""] = firstTwo(typeMeta).map(String)
  const type =
    kind === "DeleteOptions" ? "io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions" : typeOf(apiVersion, kind)
  const fields = decodeMessage(type, message)
  if (!fields)
    throw new RangeError(`no kind ${JSON.stringify(kind)} is registered for version ${JSON.stringify(apiVersion)}`)
  return { apiVersion, kind, ...fields }
}
