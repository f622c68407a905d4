import { createReadStream } from "node:fs"
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"
import { mayBeContent } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type { KubeconfigError } from "./KubeconfigError.ts"
import type { Section } from "./Section.ts"

export const maxFileBytes: number = 16 * 1024 * 1024

/** Why a file cannot be read, as a phrase to put after its name. */
export interface Unreadable {
  readonly problem: string
  readonly isMissing: boolean
}

/** The text of a file or a pipe, in UTF-8 or, after a byte order mark, UTF-16. */
export const readText = (path: string): Effect.Effect<string, Unreadable> =>
  Effect.tryPromise({
    try: async (signal) => Buffer.concat(await createReadStream(path, { end: maxFileBytes, signal }).toArray()),
    catch: (cause) => {
      const { code } = cause as NodeJS.ErrnoException
      const isMissing = code === "ENOENT"
      return { isMissing, problem: isMissing ? "does not exist" : `cannot be read (${code})` }
    },
  }).pipe(
    Effect.filterOrFail(
      (bytes) => bytes.length <= maxFileBytes,
      () => ({ isMissing: false, problem: "is longer than 16 MiB" }),
    ),
    Effect.map((bytes) => legacyHookDecode(bytes)),
  )

export const hasPem = (section: Section, key: string): boolean => section.has(key) || section.has(`${key}-data`)

/** The PEM text in the file that `key` names, or in base64 under `key-data`. */
export const readPem = Effect.fnUntraced(function* (
  section: Section,
  key: string,
): Effect.fn.Return<string | undefined, KubeconfigError> {
  const inlineKey = `${key}-data`
  const path = yield* section.path(key)
  const inline = yield* section.text(inlineKey)
  if (path && inline) return yield* section.error(key, `and ${inlineKey} are both set: keep one`)
  if (path) {
    const text = yield* Effect.mapError(readText(path), ({ problem }) =>
      // A key that was pasted here in place of a path must not be quoted.
      section.error(key, mayBeContent(path) ? `must be a path: use ${inlineKey}` : `names ${path}, which ${problem}`),
    )
    return text.includes("-----BEGIN ") ? text : yield* section.error(key, `names ${path}, which is not PEM`)
  }
  if (inline === undefined) return undefined
  const text = Buffer.from(inline, "base64").toString()
  return text.includes("-----BEGIN ") ? text : yield* section.error(inlineKey, "is not the base64 of PEM text")
})
