import type { ObjectRef, ObjectResult } from "@kubeverb/sync"
import picocolors from "picocolors"
import { printable } from "../terminal.ts"

/** Node's answer takes NO_COLOR and TERM into account. The library's own would colour a pipe in CI. */
export const colors: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  process.stdout.isTTY === true && process.stdout.hasColors(),
)

/** Text from a cluster or a file, which cannot pass for a line of ours. */
export const inline = (text: string): string => printable(text).replaceAll("\n", " ")

const paints = {
  created: colors.green,
  configured: colors.yellow,
  unchanged: colors.dim,
  pruned: colors.red,
  skipped: colors.cyan,
  failed: colors.red,
}

/** `Deployment shop/web`. */
export const named = ({ kind, namespace, name }: ObjectRef): string =>
  inline(`${kind} ${namespace === undefined ? "" : `${namespace}/`}${name}`)

/** `created     Deployment shop/web`. */
export const resultLine = (result: ObjectResult): string => {
  const note = result.action === "skipped" ? result.reason : "estimated" in result ? "not checked by the server" : ""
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
