import { randomUUID } from "node:crypto"
import { realpath } from "node:fs/promises"
import { basename, dirname } from "node:path"
import { type Kind, KubeError, type Transport } from "@kubeverb/core"
import type { Pod } from "@kubeverb/kinds"
import { exec } from "@kubeverb/pod"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { create, WriteEntry } from "tar"
import { alreadyExists, asOperand, type CopyOptions, localError, locally, subjectOfCopy } from "./options.ts"

const existsCode = 73

/**
 * Merges the folder $1 into $2 by renaming, or with $3 empty only checks that it can. `cp` would write through a link that
 * is there, and leave a file the mode of the one that it replaces.
 */
const merge = [
  `isFolder() { [ -d "$1" ] && [ ! -L "$1" ]; }`,
  `merge() (for from in "$1"/* "$1"/.[!.]* "$1"/..?*; do`,
  `  into=$2/\${from##*/}`,
  `  if [ ! -e "$from" ] && [ ! -L "$from" ]; then continue`,
  `  elif isFolder "$from" && isFolder "$into"; then merge "$from" "$into" "$3" || exit 1`,
  `  elif isFolder "$into"; then echo "$into is a folder, where a file should go" >&2; exit 1`,
  `  elif isFolder "$from" && { [ -e "$into" ] || [ -L "$into" ]; }; then`,
  `    echo "$into is a file or a link, where a folder should go" >&2; exit 1`,
  `  elif [ -n "$3" ]; then { [ ! -L "$into" ] || rm "$into"; } && mv -f "$from" "$into" || exit 1; fi`,
  `done)`,
]

/**
 * Unpacks beside the destination, and moves the copy into place only if the archive's last entry came: tar takes an
 * archive that ends between two entries for a whole one. Paths are arguments, and never part of the script.
 */
const receive = [
  ...merge,
  `set -e; to=$1; name=$2; last=$3; overwrite=$4`,
  `if [ -z "$overwrite" ] && { [ -e "$to" ] || [ -L "$to" ]; }; then exit ${existsCode}; fi`,
  `if [ -d "$to" ]; then stage=$to/$last; else stage=$(dirname "$to")/$last; fi`,
  `mkdir -m 700 "$stage"; trap 'rm -rf "$stage"' EXIT; trap 'exit 1' HUP INT TERM PIPE`,
  `(cd "$stage" && tar -xmof -)`,
  `[ -e "$stage/$last" ] || { echo "the archive was cut short" >&2; exit 1; }`,
  `if [ ! -d "$to" ]; then mv -f "$stage/$name" "$to"`,
  `elif [ -d "$stage/$name" ]; then merge "$stage/$name" "$to" ""; merge "$stage/$name" "$to" move`,
  `else echo "$to is a folder: name the file to write" >&2; exit 1; fi`,
].join("\n")

/**
 * Copies a file or a folder into a container, which needs `sh` and `tar`. `to` is the path of the copy itself, in a
 * folder that exists. Nothing appears there until all of it has arrived.
 * @example
 * ```ts
 * import { copyToPod } from "kubeverb/copy"
 * import { Pod } from "kubeverb/kinds"
 * copyToPod(Pod, "db-0", "seed.sql", "/tmp/seed.sql")
 * ```
 */
export const copyToPod = Effect.fnUntraced(function* (
  kind: Kind<Pod>,
  name: string,
  from: string,
  to: string,
  options: CopyOptions = {},
): Effect.fn.Return<void, KubeError, Transport> {
  const subject = yield* subjectOfCopy("copyToPod", kind, name, [from, to], options)
  const { namespace, container, overwrite, followLinks: follow = false } = options
  const source = yield* locally(subject, () => realpath(from))
  if (basename(source) === "") return yield* KubeError.invalid(subject, "the root folder cannot be copied")
  const last = `.kubeverb-${randomUUID()}`
  const entries = [`./${basename(source)}`, new WriteEntry({ path: last }, "")]
  const stdin = Stream.fromReadableStream({
    evaluate: () => create({ cwd: dirname(source), follow, strict: true, portable: true }, entries),
    onError: (cause) => localError(subject, cause),
  })
  const command = ["sh", "-c", receive, "sh", asOperand(to), basename(source), last, overwrite ? "overwrite" : ""]
  yield* Effect.mapError(exec(kind, name, command, { namespace, container, stdin }), (error) =>
    error.reason._tag === "CommandFailed" && error.reason.exitCode === existsCode ? alreadyExists(subject, to) : error,
  )
})
