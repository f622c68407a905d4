import { homedir } from "node:os"
import { delimiter, join, resolve } from "node:path"
import { mayBeContent } from "@kubeverb/core/internal"
import type { YamlError } from "@kubeverb/yaml/internal"
import * as Effect from "effect/Effect"
import { maxFileBytes, readText } from "./files.ts"
import { KubeconfigError } from "./KubeconfigError.ts"
import type { Source } from "./options.ts"
import { type Origin, type Read, Section } from "./Section.ts"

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
const parse = (origin: Origin, text: string): Read<Section> =>
  Effect.try((): unknown => JSON.parse(text)).pipe(
    Effect.catch(() => parseYaml(origin.file, text)),
    Effect.flatMap((value) => Section.root(origin, value)),
    Effect.tap((root) =>
      root.has("kind") && root.raw("kind") !== "Config"
        ? root.error("kind", "is not Config, so this is not a kubeconfig")
        : Effect.void,
    ),
  )

/** An object is read as its JSON, so that it holds only what a file could. */
const readData = ({
  kubeconfigText,
  kubeconfigObject,
  allowFiles = false,
  allowExec = false,
}: Source): Read<Section> => {
  const file = kubeconfigText === undefined ? "kubeconfigObject" : "kubeconfigText"
  const refusal = (problem: string): KubeconfigError => new KubeconfigError({ file, message: `${file} ${problem}` })
  return Effect.try({
    try: () => kubeconfigText ?? JSON.stringify(kubeconfigObject),
    catch: () => refusal("is not JSON"),
  }).pipe(
    Effect.filterOrFail(
      ({ length }) => length <= maxFileBytes,
      () => refusal("is longer than 16 MiB"),
    ),
    Effect.flatMap((text) => parse({ file, allowFiles, allowExec }, text)),
    Effect.filterOrFail(
      (root) => !root.has("currentContext") || root.has("current-context"),
      () => refusal("has client-node's fields, not a file's: pass kubeconfigText: kubeConfig.exportConfig()"),
    ),
  )
}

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
    message: "the kubeconfig's path looks like a kubeconfig's text, so it is not shown: pass that as kubeconfigText",
  })

const readRoot = (file: string, mayBeMissing: boolean): Read<Section> =>
  readText(file).pipe(
    Effect.catch(({ isMissing, problem }) => {
      if (mayBeContent(file)) return Effect.fail(notAPath())
      return isMissing && mayBeMissing
        ? Effect.succeed("{}")
        : Effect.fail(new KubeconfigError({ file, message: `the kubeconfig ${file} ${problem}` }))
    }),
    Effect.flatMap((text) => parse({ file, allowFiles: true, allowExec: true }, text)),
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

const readFiles = (path: string | undefined): Read<Array<Section>> => {
  if (path) return Effect.all([readRoot(resolve(path), false)])
  // Splitting such text at each ":" would leave a piece with a token that looks like any other path.
  if (/\n|\{\s*"|\w: \S/.test(process.env["KUBECONFIG"] ?? "")) return Effect.fail(notAPath())
  return Effect.forEach(defaultPaths(), (file) => readRoot(file, true))
}

/** Reads the data or the one file that is given, or else merges those of the default paths that exist. */
export const load = Effect.fnUntraced(function* (source: Source): Effect.fn.Return<Merged, KubeconfigError> {
  const isData = (source.kubeconfigText ?? source.kubeconfigObject) !== undefined
  const roots = isData ? [yield* readData(source)] : yield* readFiles(source.path)
  const files = roots.map(({ file }) => file)
  const merged = {
    files,
    current: roots.find((root) => root.has("current-context")),
    cluster: yield* entries(roots, "cluster"),
    user: yield* entries(roots, "user"),
    context: yield* entries(roots, "context"),
  }
  if (merged.current || merged.cluster.size + merged.user.size + merged.context.size > 0) return merged
  return yield* new KubeconfigError(
    isData || source.path
      ? { file: files[0], message: `the kubeconfig ${files[0]} is empty: it has no clusters, users or contexts` }
      : { lookedFor: files, message: `there is no kubeconfig at ${files.join(" or ")}` },
  )
})
