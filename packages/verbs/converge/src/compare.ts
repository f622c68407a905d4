import { isDeepStrictEqual } from "node:util"
import { FieldSet } from "@kubeverb/core/internal"

const nameOf = (item: unknown): unknown => (FieldSet.isMap(item) ? item["name"] : undefined)

/** The items by name, where each has one of its own. */
const byName = (items: ReadonlyArray<unknown>): Map<string, unknown> | undefined => {
  if (!items.every((item) => typeof nameOf(item) === "string")) return undefined
  const named = new Map(items.map((item) => [`[name=${JSON.stringify(nameOf(item))}]`, item]))
  return named.size === items.length ? named : undefined
}

type Children = readonly [Map<string, unknown>, Map<string, unknown>]

const byIndex = (items: ReadonlyArray<unknown>) => new Map(items.map((item, index) => [`[${index}]`, item]))

const listItems = (before: ReadonlyArray<unknown>, after: ReadonlyArray<unknown>): Children => {
  const a = byName(before)
  const b = byName(after)
  const shared = (of: Map<string, unknown>, other: Map<string, unknown>) =>
    [...of.keys()].filter((key) => other.has(key))
  // Order matters, as in `env`, so matching by name must not hide a change of it.
  return a && b && isDeepStrictEqual(shared(a, b), shared(b, a)) ? [a, b] : [byIndex(before), byIndex(after)]
}

const byField = (fields: object) =>
  new Map(
    Object.entries(fields).map(([key, value]) => [
      /^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
      value,
    ]),
  )

const childrenOf = (before: unknown, after: unknown): Children | undefined => {
  if (Array.isArray(before) && Array.isArray(after)) return listItems(before, after)
  return FieldSet.isMap(before) && FieldSet.isMap(after) ? [byField(before), byField(after)] : undefined
}

/** The fields that differ, in the form that `parsePaths` reads. One that is added has no `before`, and so on. */
export function* compare(
  path: string,
  before: unknown,
  after: unknown,
): Generator<{ readonly path: string; readonly before?: unknown; readonly after?: unknown }> {
  if (isDeepStrictEqual(before, after)) return
  const [a, b] = childrenOf(before, after) ?? []
  if (a === undefined || b === undefined) {
    yield { path, ...(before === undefined ? {} : { before }), ...(after === undefined ? {} : { after }) }
  } else {
    for (const step of new Set([...a.keys(), ...b.keys()])) yield* compare(path + step, a.get(step), b.get(step))
  }
}
