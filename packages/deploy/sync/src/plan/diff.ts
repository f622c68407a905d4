import { isDeepStrictEqual } from "node:util"
import { compare } from "@kubeverb/converge/internal"
import type { AnyObject, KubeObject } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { groupKind } from "../internal/refs.ts"
import { serverMetadata } from "../read/manifests.ts"
import type { FieldChange } from "../results.ts"

type Fields = Record<string, unknown>

const entriesOf = (value: unknown): Map<string, unknown> => new Map(Object.entries(value ?? {}))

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
