import type { Fields } from "../json.ts"
import { typeOf } from "../schema/compile.ts"
import { decodeMessage } from "./decodeMessage.ts"
import { readFields } from "./wire.ts"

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
