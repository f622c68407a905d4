// What the columns of several kinds share.
import type { KubeObject } from "@kubeverb/core"
import type { PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import { showSelector } from "../builtin/selectors.ts"

/** A column of the table that `kubectl get` prints. One with a priority shows only with `-o wide`. */
export interface Column<T = KubeObject> {
  readonly name: string
  readonly type: string
  readonly priority?: number | undefined
  cell(object: T, now: string): unknown
}

/** The columns of a kind, apart from the name. */
export type Columns<T = KubeObject> = ReadonlyArray<Column<T>>

type Cell<T, A> = (object: T, now: string) => A

/** A column of text. An absent value shows as `<none>`. */
export const text = <T>(name: string, cell: Cell<T, string | undefined>): Column<T> => ({
  name,
  type: "string",
  cell: (object, now) => cell(object, now) ?? "<none>",
})

/** A column of whole numbers. An absent value shows as 0. */
export const count = <T>(name: string, cell: Cell<T, number | undefined>): Column<T> => ({
  name,
  type: "integer",
  cell: (object, now) => cell(object, now) ?? 0,
})

/** A column of whole numbers that the server declares as text. */
export const untypedCount = <T>(name: string, cell: Cell<T, number | undefined>): Column<T> => ({
  ...count(name, cell),
  type: "string",
})

/** A column that shows only with `-o wide`. */
export const wide = <T>(column: Column<T>): Column<T> => ({ ...column, priority: 1 })

/** The items with commas between them, or `undefined` if there are none. */
export const joined = (items: ReadonlyArray<unknown> | null | undefined, separator = ","): string | undefined =>
  items?.length ? items.join(separator) : undefined

const minute = 60
const hour = 3600
const day = 86_400
const year = 365 * 86_400

/** Below each bound, a duration is shown in one unit, and perhaps a second, finer one. */
const precisions: ReadonlyArray<readonly [bound: number, ...units: Array<readonly [string, number]>]> = [
  [2 * minute, ["s", 1]],
  [10 * minute, ["m", minute], ["s", 1]],
  [3 * hour, ["m", minute]],
  [8 * hour, ["h", hour], ["m", minute]],
  [2 * day, ["h", hour]],
  [8 * day, ["d", day], ["h", hour]],
  [2 * year, ["d", day]],
  [8 * year, ["y", year], ["d", day]],
  [Infinity, ["y", year]],
]

/** The time from one timestamp to another, as kubectl shows it: `3m20s`. */
export const elapsed = (from: string | undefined, to: string): string => {
  if (from === undefined) return "<unknown>"
  const seconds = Math.trunc((Date.parse(to) - Date.parse(from)) / 1000)
  if (!(seconds >= -1)) return "<invalid>"
  const [, [unit, size] = ["s", 1], [finer, fineSize] = ["", Infinity]] =
    precisions.find(([bound]) => seconds < bound) ?? []
  const rest = Math.floor((seconds % size) / fineSize)
  return `${Math.max(0, Math.floor(seconds / size))}${unit}${rest > 0 ? `${rest}${finer}` : ""}`
}

/** The column that most kinds end with. */
export const age: Column = text("Age", ({ metadata }: KubeObject, now) => elapsed(metadata.creationTimestamp, now))

/** A selector as text, or `undefined` if it is empty. */
export const selectorText = (selector: unknown): string | undefined => (showSelector(selector) as string) || undefined

/** The wide columns of a kind that makes pods. */
export const templateColumns = <T>(
  templateOf: (object: T) => PodTemplateSpec | undefined,
  selectorOf: (object: T) => unknown,
): Columns<T> => [
  wide(text("Containers", (it: T) => joined(templateOf(it)?.spec?.containers.map(({ name }) => name)))),
  wide(text("Images", (it: T) => joined(templateOf(it)?.spec?.containers.map(({ image }) => image)))),
  wide(text("Selector", (it: T) => selectorText(selectorOf(it)))),
]
