import { homedir } from "node:os"
import { delimiter, join, resolve } from "node:path"
import { mayBeContent } from "@kubeverb/core/internal"
import type { YamlError } from "@kubeverb/yaml/internal"
import * as Effect from "effect/Effect"
import { readText } from "./files.ts"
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
const parse = (file: string, text: string): Read<Section> =>
  Effect.try((): unknown => JSON.parse(text)).pipe(
    Effect.catch(() => parseYaml(file, text)),
    Effect.flatMap((value) => Section.root(file, value)),
  )

type Entry = "cluster" | "user" | "context"

/** Several files as one. The first file to set the current context, or to use a name, wins. */
export interface Merged extends Readonly<Record<Entry, ReadonlyMap<string, Section>>> {
  readonly files: ReadonlyArray<string>
  /** The top level of the file whose `current-context` counts. */
  readonly current: Section | undefined
}

const defaultPaths = (): Array<string> => {
  const listed = process.env["KUBECONFIG"]?.split(delimiter).filter(Boolean) ?? []
  const paths = listed.length > 0 ? listed : [join(homedir(), ".kube", "config")]
  return [...new Set(paths.map((path) => resolve(path)))]
}

const notAPath = (): KubeconfigError =>
  new KubeconfigError({
    message:
      "the kubeconfig's path looks like a kubeconfig's text, so it is not shown: save that in a file, and give the file's path",
  })

const readRoot = (file: string, mayBeMissing: boolean): Read<Section> =>
  readText(file).pipe(
    Effect.catch(({ isMissing, problem }) => {
      if (mayBeContent(file)) return Effect.fail(notAPath())
      return isMissing && mayBeMissing
        ? Effect.succeed("{}")
        : Effect.fail(new KubeconfigError({ file, message: `the kubeconfig ${file} ${problem}` }))
    }),
    Effect.flatMap((text) => parse(file, text)),
    Effect.tap((root) =>
      root.has("kind") && root.raw("kind") !== "Config"
        ? root.error("kind", "is not Config, so this is not a kubeconfig")
        : Effect.void,
    ),
  )

const entries = Effect.fnUntraced(function* (
  roots: ReadonlyArray<Section>,
  entry: Entry,
): Effect.fn.Return<Map<string, Section>, KubeconfigError> {
  const merged = new Map<string, Section>()
  for (const root of roots) {
    const names = new Set<string>()
    for (const item of yield* root.sections(`${entry}s`)) {
      const name = (yield* item.text("name")) ?? ""
      if (names.has(name)) return yield* root.error(`${entry}s`, `has the name ${JSON.stringify(name)} twice`)
      names.add(name)
      if (!merged.has(name)) merged.set(name, yield* item.as(`${entry}s[${JSON.stringify(name)}]`).section(entry))
    }
  }
  return merged
})

/** Reads the one file at `path`, or else merges those of the default paths that exist. */
export const load = Effect.fnUntraced(function* (path: string | undefined): Effect.fn.Return<Merged, KubeconfigError> {
  // Splitting such text at each ":" would leave a piece with a token that looks like any other path.
  if (!path && /\n|\{\s*"|\w: \S/.test(process.env["KUBECONFIG"] ?? "")) return yield* notAPath()
  const files = path ? [resolve(path)] : defaultPaths()
  const roots = yield* Effect.forEach(files, (file) => readRoot(file, !path))
  const merged = {
    files,
    current: roots.find((root) => root.has("current-context")),
    cluster: yield* entries(roots, "cluster"),
    user: yield* entries(roots, "user"),
    context: yield* entries(roots, "context"),
  }
  if (merged.current || merged.cluster.size + merged.user.size + merged.context.size > 0) return merged
  return yield* new KubeconfigError(
    path
      ? { file: files[0], message: `the kubeconfig ${files[0]} is empty: it has no clusters, users or contexts` }
      : { lookedFor: files, message: `there is no kubeconfig at ${files.join(" or ")}` },
  )
})
