import { posix } from "node:path"
import { KubeError, type Subject } from "@kubeverb/core"
import { show } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { type EntryData, extract } from "tar"
import { localError } from "./options.ts"

/** A symbolic link could lead a later entry, or whoever reads the copy, out of the destination. */
const copiedTypes = new Set(["File", "OldFile", "ContiguousFile", "Directory", "Link"])

/** An archive ends with at least this many zero bytes. */
const trailerLength = 1024

/**
 * Extracts the archive of `name` that `produce` writes into the empty folder `cwd`, and returns the entries that it
 * left out. It has stopped writing by the time that it ends, also if it is interrupted.
 */
export const unpack = Effect.fnUntraced(function* <R>(
  subject: Subject,
  cwd: string,
  name: string,
  produce: (write: (data: Uint8Array) => Promise<void>) => Effect.Effect<unknown, KubeError, R>,
): Effect.fn.Return<Array<string>, KubeError, R> {
  const malformed = (detail: string): KubeError => KubeError.make(subject, { _tag: "Decode" }, detail)
  const skipped: Array<string> = []
  const filter = (path: string, { type }: EntryData): boolean => {
    const normal = posix.normalize(path)
    if (!`${normal}/`.startsWith(`${name}/`)) throw malformed(`the archive has ${show(path)}, which was not asked for`)
    if (!copiedTypes.has(type)) skipped.push(normal)
    return copiedTypes.has(type)
  }
  const pipe = new TransformStream<Uint8Array, Uint8Array>()
  const writer = pipe.writable.getWriter()
  const extraction = extract({ input: pipe.readable, cwd, filter, strict: true, preserveOwner: false })
  const settled = extraction.catch(() => {})

  let zeros = 0
  let isEmpty = true
  const write = (data: Uint8Array): Promise<void> => {
    const lastUsed = data.findLastIndex((byte) => byte !== 0)
    isEmpty &&= lastUsed < 0
    zeros = lastUsed < 0 ? zeros + data.length : data.length - 1 - lastUsed
    // If the extraction has stopped reading, it reports why.
    return writer.write(data).catch(() => {})
  }
  const close = Effect.suspend(() =>
    zeros < trailerLength
      ? malformed("the archive was cut short")
      : Effect.promise(() => writer.close().catch(() => {})),
  )
  const extracted = Effect.tryPromise({
    try: () => extraction,
    catch: (cause) =>
      cause instanceof Error && "tarCode" in cause && !("syscall" in cause)
        ? malformed(`the archive was refused: ${cause.message}`)
        : localError(subject, cause),
  })
  const stop = Effect.promise(() => {
    writer.abort().catch(() => {})
    return settled
  })
  // For a path that it cannot read, tar writes an empty archive, and only then exits and says why.
  const unlessEmpty = Effect.catch(extracted, (error) => (isEmpty ? Effect.void : Effect.fail(error)))
  yield* Effect.ensuring(Effect.all([Effect.andThen(produce(write), close), unlessEmpty], { concurrency: 2 }), stop)
  yield* extracted
  return skipped
})
