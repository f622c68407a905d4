import type { Stats } from "node:fs"
import { lstat, mkdtemp, readdir, rename, rm } from "node:fs/promises"
import { dirname, join, posix, resolve, sep } from "node:path"
import { type Kind, KubeError, type Transport } from "@kubeverb/core"
import type { Pod } from "@kubeverb/kinds"
import { exec } from "@kubeverb/pod"
import * as Effect from "effect/Effect"
import { alreadyExists, asOperand, type CopyOptions, locally, subjectOfCopy } from "./options.ts"
import { unpack } from "./unpack.ts"

/** What `copyFromPod` returns. */
export interface Copied {
  /** The paths in the container of the symbolic links, devices and pipes that were left out. */
  readonly skipped: ReadonlyArray<string>
}

const statIfAny = (path: string): Promise<Stats | undefined> =>
  lstat(path).catch((error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? undefined : Promise.reject(error)))

/** The renames that merge `from` into `to`. None goes through a link, or replaces a folder. */
const renames = async (from: string, to: string): Promise<Array<[from: string, to: string]>> => {
  const existing = await statIfAny(to)
  if (existing === undefined) return [[from, to]]
  const isFolder = (await lstat(from)).isDirectory()
  if (isFolder !== existing.isDirectory()) {
    throw new Error(
      isFolder ? `${to} is a file or a link, where a folder should go` : `${to} is a folder, where a file should go`,
    )
  }
  if (!isFolder) return [[from, to]]
  const names = await readdir(from)
  return (await Promise.all(names.map((name) => renames(join(from, name), join(to, name))))).flat()
}

/**
 * Copies a file or a folder out of a container, which needs `tar`. `to` is the path of the copy itself, in a folder that
 * exists. Nothing appears there until all of it has arrived, and nothing is written outside it.
 * @example
 * ```ts
 * import { copyFromPod } from "kubeverb/copy"
 * import { Pod } from "kubeverb/kinds"
 * copyFromPod(Pod, "db-0", "/var/backups", "backups")
 * ```
 */
export const copyFromPod = Effect.fnUntraced(function* (
  kind: Kind<Pod>,
  name: string,
  from: string,
  to: string,
  options: CopyOptions = {},
): Effect.fn.Return<Copied, KubeError, Transport> {
  const subject = yield* subjectOfCopy("copyFromPod", kind, name, [from, to], options)
  const { namespace, container, overwrite, followLinks } = options
  const { dir, base } = posix.parse(posix.normalize(from))
  if (["", ".", ".."].includes(base)) return yield* KubeError.invalid(subject, "the source must end in a name")
  const destination = resolve(to)
  const findDestination = Effect.filterOrFail(
    locally(subject, () => statIfAny(destination)),
    (found) => found === undefined || overwrite === true,
    () => alreadyExists(subject, to),
  )
  // On the destination's file system, so that renaming works.
  const parent = (yield* findDestination)?.isDirectory() ? destination : dirname(destination)
  const command = ["tar", followLinks ? "-chf" : "-cf", "-", "-C", asOperand(dir), `./${base}`]

  const copyThrough = Effect.fnUntraced(function* (stage: string) {
    const skipped = yield* unpack(subject, stage, base, (onStdout) =>
      exec(kind, name, command, { namespace, container, onStdout }),
    )
    if (skipped.includes(base)) {
      return yield* KubeError.invalid(subject, `${from} is not a file or a folder. If it is a link, set followLinks`)
    }
    const isFolder = (yield* locally(subject, () => lstat(join(stage, base)))).isDirectory()
    if (!isFolder && (to.endsWith("/") || to.endsWith(sep))) {
      return yield* KubeError.invalid(subject, `${to} names a folder: name the file to write`)
    }
    yield* findDestination
    const moves = yield* locally(subject, () => renames(join(stage, base), destination))
    yield* Effect.uninterruptible(Effect.forEach(moves, (move) => locally(subject, () => rename(...move))))
    return { skipped: skipped.map((path) => posix.join(dir, path)) }
  })
  return yield* Effect.acquireUseRelease(
    locally(subject, () => mkdtemp(join(parent, ".kubeverb-"))),
    copyThrough,
    (stage) => locally(subject, () => rm(stage, { recursive: true, force: true })),
  )
})
