import { readFirstDocument } from "@kubeverb/yaml/internal"
import { showPath } from "../json.ts"
import * as limits from "../limits.ts"
import { decodeProtobuf } from "../protobuf/decodeProtobuf.ts"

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

const unreadable = (cause: unknown): Body => ({
  isEmpty: false,
  duplicates: [],
  problem: cause instanceof Error ? cause.message : String(cause),
})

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
        throw new RangeError(`exceeded max depth: the mock takes ${limits.nesting} levels`)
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
export const readJson = (text: string): Body => {
  if (text === "") return noBody
  try {
    return { isEmpty: false, value: parse(text), duplicates: scan(text) }
  } catch (cause) {
    return unreadable(cause)
  }
}

/** Reads the first document of some YAML. The server's dialect is kubectl's. */
export const readYaml = (text: string): Body => {
  try {
    const { value, duplicateKeys } = readFirstDocument(text)
    return { ...readJson(JSON.stringify(value)), duplicates: duplicateKeys }
  } catch (cause) {
    return unreadable(cause)
  }
}

/** Reads Kubernetes' protobuf. */
export const readProtobuf = (bytes: Uint8Array): Body => {
  try {
    // It goes through JSON for the limit on nesting, which the JSON that a message embeds must meet too.
    return readJson(JSON.stringify(decodeProtobuf(Buffer.from(bytes))))
  } catch (cause) {
    return unreadable(cause)
  }
}
