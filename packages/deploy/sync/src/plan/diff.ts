import { isDeepStrictEqual } from "node:util"
import type { AnyObject, KubeObject } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { groupKind } from "../internal/refs.ts"
import { serverMetadata } from "../read/manifests.ts"
import type { FieldChange } from "../results.ts"

type Fields = Record<string, unknown>

const entriesOf = (value: unknown): Map<string, unknown> => new Map(Object.entries(value ?? {}))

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

const byField = (fields: Fields) =>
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

function* compare(path: string, before: unknown, after: unknown): Generator<FieldChange> {
  if (isDeepStrictEqual(before, after)) return
  const [a, b] = childrenOf(before, after) ?? []
  if (a === undefined || b === undefined) {
    yield { path, ...(before === undefined ? {} : { before }), ...(after === undefined ? {} : { after }) }
  } else {
    for (const step of new Set([...a.keys(), ...b.keys()])) yield* compare(path + step, a.get(step), b.get(step))
  }
}

/** What a manifest can change: not the object's name, its status or the server's bookkeeping. */
const content = (object: KubeObject | undefined): Fields & { metadata: Fields } => {
  const { apiVersion: _apiVersion, kind: _kind, status: _status, metadata, ...rest } = (object ?? {}) as AnyObject
  const isContent = ([field]: [string, unknown]) =>
    !serverMetadata.has(field) && field !== "name" && field !== "namespace"
  return { metadata: Object.fromEntries([...entriesOf(metadata)].filter(isContent)), ...rest }
}

const mask = (values: unknown, others: unknown, side: string): unknown => {
  if (!FieldSet.isMap(values)) return undefined
  const other = entriesOf(others)
  const masked = (key: string, value: unknown) => (other.has(key) && other.get(key) !== value ? `*** (${side})` : "***")
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, masked(key, value)]))
}

/** Annotations are masked too: kubectl and other tools keep a copy of the Secret there, each in a form of its own. */
const maskSecret = (own: ReturnType<typeof content>, other: ReturnType<typeof content>, side: string): Fields => ({
  ...own,
  metadata: { ...own.metadata, annotations: mask(own.metadata["annotations"], other.metadata["annotations"], side) },
  data: mask(own["data"], other["data"], side),
})

export const isSame = (before: KubeObject, after: KubeObject): boolean =>
  before === after || isDeepStrictEqual(content(before), content(after))

export const diff = (before: KubeObject | undefined, after: KubeObject): Array<FieldChange> => {
  const a = content(before)
  const b = content(after)
  const isSecret = groupKind(after) === "Secret"
  return [...(isSecret ? compare("", maskSecret(a, b, "before"), maskSecret(b, a, "after")) : compare("", a, b))]
}
