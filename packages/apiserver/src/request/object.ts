// From the JSON of a request to an object of its resource.
import { invalid as invalidValue } from "../builtin/FieldError.ts"
import { badRequest, type Failure, invalid, unsupportedMedia } from "../Failure.ts"
import { isRecord, textAt } from "../json.ts"
import { protobufType } from "../protobuf/decodeProtobuf.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { DecodeError } from "../schema/decode.ts"
import type { Body } from "./body.ts"
import type { Message } from "./Call.ts"
import { mediaType, type WriteOptions } from "./options.ts"

const mediaTypes = ["application/json", "application/yaml"]
const maxStrictErrors = 100

/** The body of a POST, a PUT or a DELETE. Protobuf must come as bytes, and is not for a custom resource. */
export const bodyOf = (message: Message, isCustom = false): Body => {
  const takesProtobuf = !isCustom && typeof message.request.body !== "string"
  const accepted = takesProtobuf ? [...mediaTypes, protobufType] : mediaTypes
  if (!accepted.includes(mediaType(message) || "application/json")) throw unsupportedMedia(accepted)
  return message.body
}

const typeProblem = ({ apiVersion, kind, isCustom }: Resource, sent: Record<string, unknown>): string | undefined => {
  if (isCustom && !sent["kind"]) return "Object 'Kind' is missing"
  if (sent["kind"] && sent["kind"] !== kind) return `the kind in the data is ${JSON.stringify(sent["kind"])}`
  if (sent["apiVersion"] ? sent["apiVersion"] === apiVersion : !isCustom) return undefined
  const found = typeof sent["apiVersion"] === "string" ? sent["apiVersion"] : ""
  return `the API version in the data (${found}) does not match the expected API version (${apiVersion})`
}

/** Decodes and defaults an object, and deals with its unknown and repeated fields as `fieldValidation` says. */
export const decodeObject = (
  { resource, warnings }: { readonly resource: Resource; readonly warnings: Array<string> },
  { value, duplicates }: Pick<Body, "value" | "duplicates">,
  { validation }: Pick<WriteOptions, "validation">,
  refuse: (problem: string) => Failure,
): Item => {
  if (!isRecord(value)) throw refuse("the data is not an object")
  if (resource.isCustom && typeof value["kind"] === "string" && value["kind"] && value["kind"] !== resource.kind) {
    const error = invalidValue("kind", value["kind"], `must be ${resource.kind}`)
    throw invalid({ group: resource.group, kind: value["kind"] }, textAt(value, "metadata", "name"), [error])
  }
  const problem = typeProblem(resource, value)
  if (problem !== undefined) throw refuse(problem)
  const unknown: Array<string> = []
  const object = orRefuse(() => resource.decode(value, unknown), refuse)
  const complaints = [
    ...[...new Set(duplicates)].map((path) => `duplicate field ${JSON.stringify(path)}`),
    ...unknown.map((path) => `unknown field ${JSON.stringify(path)}`),
  ].slice(0, maxStrictErrors)
  if (validation === "Strict" && complaints.length > 0) throw refuse(`strict decoding error: ${complaints.join(", ")}`)
  if (validation === "Warn") warnings.push(...complaints)
  return orRefuse(() => withDefaults(resource, object), refuse)
}

/** Runs a decoder, and turns what it finds wrong into a failure. */
export const orRefuse = (decode: () => Item, refuse: (problem: string) => Failure): Item => {
  try {
    return decode()
  } catch (thrown) {
    throw thrown instanceof DecodeError ? refuse(thrown.message) : thrown
  }
}

/** Gives a working copy its kind and its defaults. */
export const withDefaults = ({ apiVersion, kind, rules }: Resource, object: Item): Item => {
  Object.assign(object, { apiVersion, kind })
  rules.defaults?.(object)
  return object
}

/** The object in the body of a POST or a PUT. */
export const objectIn = (message: Message, resource: Resource, options: WriteOptions): Item => {
  const { kind, apiVersion } = resource
  const body = bodyOf(message, resource.isCustom)
  if (body.problem !== undefined) {
    throw badRequest(`the object provided is unrecognized (must be of type ${kind}): ${body.problem}`)
  }
  return decodeObject({ resource, warnings: message.warnings }, body, options, (problem) =>
    badRequest(`${kind} in version "${apiVersion.split("/").at(-1)}" cannot be handled as a ${kind}: ${problem}`),
  )
}
