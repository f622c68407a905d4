import type { FieldChange, ObjectResult } from "@kubeverb/sync"
import { stringify } from "yaml"
import { printable } from "../terminal.ts"
import { colors, inline, resultLine } from "./lines.ts"

const context = 2

const linesOf = (value: unknown): Array<string> =>
  value === undefined
    ? []
    : stringify(value, { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false }).slice(0, -1).split("\n")

/** A long value, such as a file in a ConfigMap, shows only the part from its first changed line to its last. */
const changeLines = ({ path, before, after }: FieldChange): Array<string> => {
  const [old, now] = [linesOf(before), linesOf(after)]
  const shortest = Math.min(old.length, now.length)
  let head = 0
  while (head < shortest && old[head] === now[head]) head++
  let tail = 0
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const marked = (lines: Array<string>, sign: string, paint: (text: string) => string): Array<string> =>
    lines.map((line) => paint(`    ${sign} ${printable(line)}`))
  return [
    `  ${colors.bold(inline(path))}`,
    ...marked(old.slice(Math.max(0, head - context), head), " ", colors.dim),
    ...marked(old.slice(head, old.length - tail), "-", colors.red),
    ...marked(now.slice(head, now.length - tail), "+", colors.green),
    ...marked(old.slice(old.length - tail).slice(0, context), " ", colors.dim),
  ]
}

/** An object's line and its changes; nothing if it is unchanged. */
export const diffLines = (result: ObjectResult): Array<string> =>
  result.action === "unchanged"
    ? []
    : [resultLine(result), ...("changes" in result ? (result.changes ?? []) : []).flatMap(changeLines)]
