import type * as Yaml from "yaml"
import { showPath } from "../json.ts"
import * as limits from "../limits.ts"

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

/** The server reads YAML 1.1, but leaves dates and the likes of `1:30` as text. */
const withoutTimes = (tags: Yaml.Tags): Yaml.Tags =>
  tags.filter((tag) => typeof tag === "string" || !(tag.format === "TIME" || tag.tag.endsWith(":timestamp")))

/** Reads the first document of some YAML. */
export const readYaml = (yaml: typeof Yaml, text: string): Body => {
  try {
    // The library's own search for repeated keys takes quadratic time.
    const document = yaml.parseDocument(text, { version: "1.1", customTags: withoutTimes, uniqueKeys: false })
    const error = document.errors.find(({ code }) => code !== "MULTIPLE_DOCS")
    if (error !== undefined) return unreadable(error)
    const duplicates: Array<string> = []
    yaml.visit(document, {
      Map: (_, { items }) => {
        const byName = Map.groupBy(items, ({ key }) => String(key))
        for (const [name, pairs] of byName) if (pairs.length > 1 && name !== "<<") duplicates.push(name)
      },
    })
    return { ...readJson(JSON.stringify(document.toJS({ maxAliasCount: 10_000 }))), duplicates }
  } catch (cause) {
    return unreadable(cause)
  }
}
