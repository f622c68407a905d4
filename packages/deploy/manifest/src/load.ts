import { isUtf8 } from "node:buffer"
import { createReadStream } from "node:fs"
import { readdir, stat } from "node:fs/promises"
import { join } from "node:path"
import { addAbortSignal } from "node:stream"
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"
import { type AnyObject, Check } from "@kubeverb/core"
import { mayBeContent } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { ManifestError } from "./ManifestError.ts"
import { emptyError, maxSize, parse, tooLarge } from "./parse.ts"

/** The options of `load`. */
export interface LoadOptions {
  /**
   * Fails if a path holds no objects, or a folder has a blank file. A generator that fails leaves these, and a prune would
   * then delete all that it used to make. By default true.
   */
  readonly refuseEmpty?: boolean | undefined
  /** Leaves out a file or folder that was found inside a folder. A path that is given to `load` is always read. */
  readonly exclude?: ((path: string) => boolean) | undefined
  /** Gets the objects of each file, so that a later message can name the file that an object came from. */
  readonly onFile?: ((path: string, objects: ReadonlyArray<AnyObject>, text: string) => void) | undefined
}

const optionsProblem = Check.options<LoadOptions>({
  refuseEmpty: Check.flag,
  exclude: Check.callback,
  onFile: Check.callback,
})

const attempt = <A>(source: string, run: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, ManifestError> =>
  Effect.tryPromise({
    try: run,
    catch: (cause) => {
      const { code, message } = cause as NodeJS.ErrnoException
      if (code !== undefined && mayBeContent(source)) {
        const problem = "a path looks like the text of a manifest, so it is not shown: use parse for text"
        return new ManifestError({ source: "paths", message: problem })
      }
      const problem = code === "ENOENT" ? "there is no such file or folder" : message
      return new ManifestError({ source, message: `${source}: ${problem}`, cause })
    },
  })

/** In kubectl's order. Like kubectl, it follows no link to a folder, and so cannot loop. */
const walk = async (folder: string, options: LoadOptions): Promise<Array<string>> => {
  const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1))
  const found: Array<Array<string>> = []
  for (const entry of entries) {
    const path = join(folder, entry.name)
    if (options.exclude?.(path)) continue
    if (entry.isDirectory()) found.push(await walk(path, options))
    else if (/\.(?:json|ya?ml)$/.test(entry.name)) found.push([path])
  }
  return found.flat()
}

const filesAt = async (path: string, options: LoadOptions): Promise<Array<string>> => {
  if (path === "-" || !(await stat(path)).isDirectory()) return [path]
  const files = await walk(path, options)
  if (files.length === 0) throw new Error("the folder holds no .yaml, .yml or .json file")
  return files
}

const readBytes = async (path: string, signal: AbortSignal): Promise<Buffer> => {
  const chunks: Array<Buffer> = []
  let size = 0
  const stream = addAbortSignal(signal, path === "-" ? process.stdin : createReadStream(path))
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxSize) throw new Error(tooLarge)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

const sourceOf = (path: string): string => (path === "-" ? "standard input" : path)

/** Without so much as a comment. jq and yq print `null` for what is missing. */
const isBlank = (text: string): boolean => text.replace(/---|null/g, "").trim() === ""

const loadFile = Effect.fnUntraced(function* (path: string, { refuseEmpty = true, onFile }: LoadOptions) {
  const source = sourceOf(path)
  const bytes = yield* attempt(source, (signal) => readBytes(path, signal))
  const text = legacyHookDecode(bytes)
  // kubectl would store U+FFFD for each letter of a legacy encoding. Unlike UTF-16, those have no zero bytes.
  if (text.includes("\ufffd") && !isUtf8(bytes) && !bytes.includes(0)) {
    const line = text.slice(0, text.indexOf("\ufffd")).replace(/[^\n]+/g, "").length + 1
    const message = `${source}:${line}: a character is not valid UTF-8: save the file as UTF-8`
    return yield* new ManifestError({ source, line, message })
  }
  const objects = yield* parse(text, { source, refuseEmpty: false })
  if (refuseEmpty && objects.length === 0 && isBlank(text)) return yield* emptyError(source)
  onFile?.(path, objects, text)
  return objects
})

const loadPath = Effect.fnUntraced(function* (path: string, options: LoadOptions) {
  const files = yield* attempt(path, () => filesAt(path, options))
  const objects = (yield* Effect.forEach(files, (file) => loadFile(file, options))).flat()
  return (options.refuseEmpty ?? true) && objects.length === 0 ? yield* emptyError(sourceOf(path)) : objects
})

/**
 * Reads the objects in files, in order. A folder stands for every `.yaml`, `.yml` and `.json` file below it, and `-` for
 * standard input.
 *
 * @example
 * ```ts
 * import { load } from "kubeverb/manifest"
 *
 * const objects = load(["crds.yaml", "deploy"])
 * ```
 */
export const load = (
  paths: string | ReadonlyArray<string>,
  options: LoadOptions = {},
): Effect.Effect<Array<AnyObject>, ManifestError> => {
  const problem = optionsProblem(options)
  if (problem !== undefined) return Effect.fail(new ManifestError({ source: "options", message: problem }))
  return Effect.forEach([paths].flat(), (path) => loadPath(path, options)).pipe(Effect.map((objects) => objects.flat()))
}
