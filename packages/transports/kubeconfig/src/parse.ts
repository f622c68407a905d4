import * as Effect from "effect/Effect"
import type { Tags } from "yaml"
import { KubeconfigError } from "./KubeconfigError.ts"
import { type Read, Section } from "./Section.ts"

/** A kubeconfig has no dates or fractions, and to kubectl names such as `2024-01-01`, `12:30` and `e2` are text. */
const isKept = (tag: Tags[number]): boolean =>
  typeof tag === "string" || !(/:(?:timestamp|float)$/.test(tag.tag) || tag.format === "TIME")

const parseYaml = Effect.fnUntraced(function* (file: string, text: string): Effect.fn.Return<unknown, KubeconfigError> {
  const { LineCounter, parseDocument } = yield* Effect.promise(() => import("yaml"))
  const invalid = (problem: string) => new KubeconfigError({ file, message: `${file} is not valid YAML: ${problem}` })
  const lineCounter = new LineCounter()
  // As kubectl: YAML 1.1, the last of two equal keys, and the first of several documents.
  const document = yield* Effect.try({
    try: () =>
      parseDocument(text.replace(/\r\n?/g, "\n"), {
        version: "1.1",
        customTags: (tags) => tags.filter(isKept),
        uniqueKeys: false,
        prettyErrors: false,
        logLevel: "silent",
        lineCounter,
      }),
    catch: () => invalid("it is nested too deeply"),
  })
  const [error] = document.errors
  if (error !== undefined) {
    // The parser's own message can quote the source, and so a credential.
    const { line, col } = lineCounter.linePos(error.pos[0])
    return yield* invalid(`${error.code.toLowerCase().replaceAll("_", " ")} at line ${line}, column ${col}`)
  }
  return yield* Effect.try({
    try: (): unknown => document.toJS(),
    catch: () => invalid("an alias or a merge key (* or <<) has no anchor, or expands too far"),
  })
})

/** A kubeconfig's top level. JSON is tried first, which spares such a file the loading of the YAML parser. */
export const parse = (file: string, text: string): Read<Section> =>
  Effect.try((): unknown => JSON.parse(text)).pipe(
    Effect.catch(() => parseYaml(file, text)),
    Effect.flatMap((value) => Section.root(file, value)),
  )
