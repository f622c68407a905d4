import { readFirstDocument } from "@kubeverb/yaml/internal"
import { tooLarge } from "../Failure.ts"
import { showPath } from "../json.ts"
import * as limits from "../limits.ts"
import { tooDeep } from "../nesting.ts"
import { decodeProtobuf, protobufType } from "../protobuf/decodeProtobuf.ts"
import type { Message } from "./Call.ts"
import { mediaType } from "./options.ts"

/** A request's body. What is wrong with it is a failure only once a handler comes to read it. */
export interface Body {
  readonly isEmpty: boolean
  readonly value?: unknown
  /** The paths of the fields that it has twice. */
  readonly duplicates: ReadonlyArray<string>
  readonly problem?: string
}

/** The body of a request that has none. */
export const noBody: Body = { isEmpty: true, duplicates: [], problem: "unexpected end of JSON input" }

const orUnreadable = (read: () => Body): Body => {
  try {
    return read()
  } catch (cause) {
    return { isEmpty: false, duplicates: [], problem: cause instanceof Error ? cause.message : String(cause) }
  }
}

const tokens = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\],]/g

/** Finds what `JSON.parse` does not report, in text that it has taken: repeated fields, and too many levels. */
const scan = (text: string): Array<string> => {
  const duplicates: Array<string> = []
  const steps: Array<string | number> = []
  const names: Array<Set<string>> = []
  tokens.lastIndex = 0
  for (let match = tokens.exec(text); match !== null; match = tokens.exec(text)) {
    const [token, quoted, colon] = match
    const last = steps.length - 1
    if (token === "{" || token === "[") {
      if (steps.push(token === "[" ? 0 : "") > limits.nesting) {
        throw new RangeError(tooDeep)
      }
      if (token === "{") names.push(new Set())
    } else if (token === "}" || token === "]") {
      steps.pop()
      if (token === "}") names.pop()
    } else if (token === "," && typeof steps[last] === "number") steps[last]++
    else if (quoted !== undefined && colon !== undefined) {
      const name = (steps[last] = quoted.slice(1, -1))
      if (names.at(-1)?.has(name)) duplicates.push(showPath(steps))
      names.at(-1)?.add(name)
    }
  }
  return duplicates
}

/** The server reads half of a surrogate pair, which cutting a string can leave, as U+FFFD. */
const parse = (text: string): unknown =>
  /\\ud[89a-f]/i.test(text)
    ? JSON.parse(text, (_, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value))
    : JSON.parse(text)

/** Reads JSON. */
export const readJson = (text: string): Body =>
  text === "" ? noBody : orUnreadable(() => ({ isEmpty: false, value: parse(text), duplicates: scan(text) }))

/** Reads the first document of some YAML. The server's dialect is kubectl's. */
const readYaml = (text: string): Body =>
  orUnreadable(() => {
    const { value, duplicateKeys } = readFirstDocument(text)
    return { ...readJson(JSON.stringify(value)), duplicates: duplicateKeys }
  })

/** Reads Kubernetes' protobuf. It goes through JSON for the limit on nesting, which embedded JSON must meet too. */
const readProtobuf = (bytes: Uint8Array): Body =>
  orUnreadable(() => readJson(JSON.stringify(decodeProtobuf(Buffer.from(bytes)))))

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
