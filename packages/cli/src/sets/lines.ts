import { ObjectRef } from "@kubeverb/core"
import type { ObjectResult } from "@kubeverb/sync"
import * as Effect from "effect/Effect"
import picocolors from "picocolors"
import { printable } from "../terminal.ts"

/** `hasColors` takes NO_COLOR and TERM into account. The library's own would colour a pipe in CI. */
export const colors: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  process.stdout.isTTY === true && process.stdout.hasColors(),
)

/** Text from a cluster or a file, which cannot pass for a line of ours. */
export const inline = (text: string): string => printable(text).replaceAll("\n", " ")

export const print = (stream: NodeJS.WriteStream, lines: ReadonlyArray<string>): void => {
  if (lines.length > 0) stream.write(`${lines.join("\n")}\n`)
}

/** Prints the one document of `-o json`. */
export const printJson = (document: object): Effect.Effect<void> =>
  Effect.sync(() => {
    // JSON leaves these characters as they are, and a terminal would obey them.
    const text = JSON.stringify(document, null, 2).replace(
      /[\u007f-\u009f\p{Bidi_Control}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    )
    print(process.stdout, [text])
  })

/** The library's messages name its options. This puts the command's flags in their place. */
export const withFlags = (message: string): string =>
  message
    .replaceAll("force: true", "--force-conflicts")
    .replace(
      /\b(abandonObjects|adopt|allowEmpty|createNamespace|overwriteSecrets|revertEdits|skipHooks): true/g,
      (_, name: string) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    )
    .replace(/\ballowDelete: \["([^"]+)"\]/g, "--allow-delete $1")
    .replace(/\bdrop(Fields|Versions): \[((?:"[^"]*",?)+)\]/g, (_, what: string, values: string) =>
      [`--drop-${what.toLowerCase()}`, ...values.split(",")].join(" "),
    )
    .replace("objects: [the chart's objects]", "--chart or -f")
    .replace(/leave this file out$/gm, "$& with --exclude")

const paints = {
  created: colors.green,
  configured: colors.yellow,
  unchanged: colors.dim,
  pruned: colors.red,
  skipped: colors.cyan,
  failed: colors.red,
}

/** `Deployment shop/web`. */
export const named = (ref: ObjectRef): string => inline(ObjectRef.describe(ref))

const noteOn = (result: ObjectResult): string => {
  if (result.action === "skipped") return withFlags(result.reason)
  if (result.action === "failed" && result.error.reason._tag === "ApplyConflict") {
    return `changed by ${[...new Set(result.error.reason.conflicts.map(({ manager }) => manager))].join(", ")}`
  }
  if ("hook" in result) return `${result.hook} hook`
  return "recreated" in result ? "recreated" : "estimated" in result ? "not checked by the server" : ""
}

/** `created     Deployment shop/web`. */
export const resultLine = (result: ObjectResult): string => {
  const note = noteOn(result)
  return `${paints[result.action](result.action.padEnd(11))} ${named(result)}${note && colors.dim(` (${inline(note)})`)}`
}

/** `2 created, 1 pruned`. */
export const summaryLine = (results: ReadonlyArray<ObjectResult>, dryRun: boolean | undefined): string => {
  const byAction = Map.groupBy(results, ({ action }): string => action)
  const counts = Object.keys(paints).flatMap((action) =>
    byAction.has(action) ? [`${byAction.get(action)?.length} ${action}`] : [],
  )
  return colors.bold(counts.join(", ") || "no objects") + (dryRun ? " (dry run: nothing was written)" : "")
}
