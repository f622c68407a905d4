import { tooLarge } from "../Failure.ts"
import * as limits from "../limits.ts"
import { protobufType } from "../protobuf/decodeProtobuf.ts"
import { type Body, noBody, readJson, readProtobuf, readYaml } from "./body.ts"
import type { Message } from "./Call.ts"
import { mediaType } from "./options.ts"

/** Decodes a request's body by its media type. Which types a handler takes is for that handler to say. */
export const decodeBody = (message: Pick<Message, "request" | "header">): Body => {
  const sent = message.request.body
  if (sent === undefined) return noBody
  if (Buffer.byteLength(sent) > limits.bodyBytes) throw tooLarge(`limit is ${limits.bodyBytes}`)
  if (typeof sent !== "string" && sent.length > 0 && mediaType(message) === protobufType) return readProtobuf(sent)
  const text = typeof sent === "string" ? sent : new TextDecoder().decode(sent)
  // Most YAML that clients send is JSON, so the YAML library is loaded only for a body that is not.
  const body = readJson(text)
  if (body.problem === undefined || body.isEmpty || !mediaType(message).includes("yaml")) return body
  return readYaml(text)
}
