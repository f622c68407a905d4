import type { YamlError } from "@kubeverb/yaml/internal"
import * as Effect from "effect/Effect"
import { KubeconfigError } from "./KubeconfigError.ts"
import { type Read, Section } from "./Section.ts"

const maxAnchorsAndAliases = 1000

const parseYaml = Effect.fnUntraced(function* (file: string, text: string): Effect.fn.Return<unknown, KubeconfigError> {
  const { limits, readFirstDocument } = yield* Effect.promise(() => import("@kubeverb/yaml/internal"))
  const pastLimit: Record<string, string> = {
    tokens: `it has more than ${limits.tokens} tokens`,
    depth: `it is nested more than ${limits.depth} levels deep`,
    expansion: "an alias or a merge key (* or <<) expands too far",
  }
  return yield* Effect.try({
    try: () => readFirstDocument(text, { maxAnchorsAndAliases }).value,
    catch: (cause) => {
      const { limit, line, message } = cause as YamlError
      const problem = limit
        ? `is past a limit: ${pastLimit[limit] ?? message}`
        : `is not valid YAML at line ${line}: ${message}`
      return new KubeconfigError({ file, message: `${file} ${problem}` })
    },
  })
})

/** A kubeconfig's top level. JSON is tried first, so that a JSON file does not pay for loading the YAML parser. */
export const parse = (file: string, text: string): Read<Section> =>
  Effect.try((): unknown => JSON.parse(text)).pipe(
    Effect.catch(() => parseYaml(file, text)),
    Effect.flatMap((value) => Section.root(file, value)),
  )
