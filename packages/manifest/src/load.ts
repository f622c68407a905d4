import { createReadStream } from "node:fs"
import { readdir, stat } from "node:fs/promises"
import { join } from "node:path"
import { addAbortSignal } from "node:stream"
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"
import type { AnyObject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { maxSize, tooLarge } from "./internal/limits.ts"
import { ManifestError } from "./ManifestError.ts"
import { parse } from "./parse.ts"

const attempt = <A>(source: string, run: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, ManifestError> =>
  Effect.tryPromise({
    try: run,
    catch: (cause) => {
      const { code, message } = cause as NodeJS.ErrnoException
      const problem = code === "ENOENT" ? "there is no such file or folder" : message
      return new ManifestError({ source, message: `${source}: ${problem}`, cause })
    },
  })

/** In kubectl's order. Like kubectl, it follows no link to a folder, and so cannot loop. */
const walk = async (folder: string): Promise<Array<string>> => {
  const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1))
  const found: Array<Array<string>> = []
  for (const entry of entries) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) found.push(await walk(path))
    else if (/\.(?:json|ya?ml)$/.test(entry.name)) found.push([path])
  }
  return found.flat()
}

const filesAt = async (path: string): Promise<Array<string>> => {
  if (path === "-" || !(await stat(path)).isDirectory()) return [path]
  const files = await walk(path)
  if (files.length === 0) throw new Error("the folder holds no .yaml, .yml or .json file")
  return files
}

const readText = async (path: string, signal: AbortSignal): Promise<string> => {
  const chunks: Array<Buffer> = []
  let size = 0
  const stream = addAbortSignal(signal, path === "-" ? process.stdin : createReadStream(path))
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxSize) throw new Error(tooLarge)
    chunks.push(chunk)
  }
  return legacyHookDecode(Buffer.concat(chunks))
}

const loadFile = Effect.fnUntraced(function* (path: string) {
  const source = path === "-" ? "standard input" : path
  const text = yield* attempt(source, (signal) => readText(path, signal))
  // kubectl would store this mark in place of the letter that was meant.
  const damaged = text.indexOf("\ufffd")
  if (damaged < 0) return yield* parse(text, { source })
  const line = text.slice(0, damaged).split("\n").length
  const message = `${source}:${line}: a character is not valid UTF-8, or is U+FFFD: save the file as UTF-8`
  return yield* new ManifestError({ source, line, message })
})

/**
 * Reads the objects in files, in order. A folder stands for every `.yaml`, `.yml` and `.json` file below it, and `-` for
 * standard input.
 */
export const load = (paths: string | ReadonlyArray<string>): Effect.Effect<Array<AnyObject>, ManifestError> =>
  Effect.forEach([paths].flat(), (path) => attempt(path, () => filesAt(path))).pipe(
    Effect.flatMap((files) => Effect.forEach(files.flat(), loadFile)),
    Effect.map((objects) => objects.flat()),
  )
