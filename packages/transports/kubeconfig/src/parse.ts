import * as Effect from "effect/Effect"
import type { CST, Document, Parser, Tags } from "yaml"
import { KubeconfigError } from "./KubeconfigError.ts"
import { type Read, Section } from "./Section.ts"

/** A kubeconfig has no dates or fractions, and to kubectl names such as `2024-01-01`, `12:30` and `e2` are text. */
const isKept = (tag: Tags[number]): boolean =>
  typeof tag === "string" || !(/:(?:timestamp|float)$/.test(tag.tag) || tag.format === "TIME")

/** The syntax tree takes a few hundred bytes a token. A context with its cluster and user has about a hundred. */
const mostTokens = 1_000_000
const deepest = 200
/** The library looks through all of them for each alias. */
const mostAnchorsAndAliases = 1000

/** Throws at the first limit that is passed, before the tree has filled the memory. */
function* withinLimits(lexemes: Iterable<string>, parser: Parser): Generator<CST.Token> {
  let [tokens, references] = [0, 0]
  for (const lexeme of lexemes) {
    if (++tokens > mostTokens) throw new Error(`it has more than ${mostTokens} tokens`)
    // The stack also holds the document and a scalar.
    if (parser.stack.length > deepest + 2) throw new Error(`it is nested more than ${deepest} levels deep`)
    if (/^[&*]/.test(lexeme) && ++references > mostAnchorsAndAliases) {
      throw new Error(`it has more than ${mostAnchorsAndAliases} anchors and aliases`)
    }
    yield* parser.next(lexeme)
  }
  yield* parser.end()
}

const parseYaml = Effect.fnUntraced(function* (file: string, text: string): Effect.fn.Return<unknown, KubeconfigError> {
  const { Composer, Lexer, LineCounter, Parser } = yield* Effect.promise(() => import("yaml"))
  const invalid = (problem: string) => new KubeconfigError({ file, message: `${file} is not valid YAML: ${problem}` })
  const lineCounter = new LineCounter()
  lineCounter.addNewLine(0)
  const tokens = withinLimits(new Lexer().lex(text.replace(/\r\n?/g, "\n")), new Parser(lineCounter.addNewLine))
  // As kubectl: YAML 1.1, the last of two equal keys, and the first of several documents.
  const composer = new Composer({
    version: "1.1",
    customTags: (tags) => tags.filter(isKept),
    uniqueKeys: false,
    logLevel: "silent",
  })
  const document = yield* Effect.try({
    try: () => composer.compose(tokens, true, text.length).next().value as Document,
    catch: (cause) => new KubeconfigError({ file, message: `${file} is past a limit: ${(cause as Error).message}` }),
  })
  const [error] = document.errors
  if (error !== undefined) {
    // The parser's own message can quote the source, and so a credential.
    const { line, col } = lineCounter.linePos(error.pos[0])
    return yield* invalid(`${error.code.toLowerCase().replaceAll("_", " ")} at line ${line}, column ${col}`)
  }
  return yield* Effect.try({
    try: (): unknown => document.toJS({ maxAliasCount: mostAnchorsAndAliases }),
    catch: () => invalid("an alias or a merge key (* or <<) has no anchor, or expands too far"),
  })
})

/** A kubeconfig's top level. JSON is tried first, which spares such a file the loading of the YAML parser. */
export const parse = (file: string, text: string): Read<Section> =>
  Effect.try((): unknown => JSON.parse(text)).pipe(
    Effect.catch(() => parseYaml(file, text)),
    Effect.flatMap((value) => Section.root(file, value)),
  )
