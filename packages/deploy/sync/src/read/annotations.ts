// The annotations that say how one object is synced, kubeverb's own and Helm's: see docs/sync.md.
import type { AnyObject, ObjectMeta } from "@kubeverb/core"
import type { FieldSet } from "@kubeverb/core/internal"
import * as Result from "effect/Result"
import { isTask } from "../internal/refs.ts"
import { parsePaths } from "./fieldPaths.ts"

const prefix = "sync.kubeverb.dev/"
export const recreateAnnotation: string = `${prefix}recreate`
export const leaveFieldsAnnotation: string = `${prefix}leave-fields`
const pruneAnnotation = `${prefix}prune`
const waveAnnotation = `${prefix}wave`
export const hookAnnotation = "helm.sh/hook"
const resourcePolicy = "helm.sh/resource-policy"

export type HookAction = "install" | "upgrade" | "delete"
export type HookEvent = `${"pre" | "post"}-${HookAction}`
export type DeletePolicy = "before-hook-creation" | "hook-succeeded" | "hook-failed"

/** What Helm's annotations say of a hook. */
export interface Hook {
  readonly events: ReadonlyArray<string>
  readonly weight: number
  readonly deletePolicies: ReadonlyArray<string>
}

/** What an object's annotations ask for. */
export interface Policy {
  readonly recreate: boolean
  readonly wave: number | undefined
  readonly leaveFields: ReadonlyArray<FieldSet.Path>
  readonly hook: Hook | undefined
}

const isInteger = (text: string): boolean => /^[+-]?\d{1,9}$/.test(text)
const isBoolean = (text: string): boolean => text === "true" || text === "false"

const formats = new Map<string, readonly [isValid: (text: string) => boolean, expected: string]>([
  [recreateAnnotation, [isBoolean, '"true" or "false"']],
  [pruneAnnotation, [isBoolean, '"true" or "false"']],
  [waveAnnotation, [isInteger, 'a whole number in quotes, such as "-1"']],
  [leaveFieldsAnnotation, [(text) => parsePaths(text) !== undefined, 'a list of paths, such as ".spec.replicas"']],
])

const textOf = (metadata: ObjectMeta, name: string): string | undefined => {
  const value: unknown = metadata.annotations?.[name]
  return typeof value === "string" ? value : undefined
}

const listOf = (metadata: ObjectMeta, name: string): Array<string> | undefined =>
  textOf(metadata, name)
    ?.split(",")
    .map((entry) => entry.trim().toLowerCase())

export const hookOf = (metadata: ObjectMeta): Hook | undefined => {
  const events = listOf(metadata, hookAnnotation)
  if (events === undefined) return undefined
  const weight = textOf(metadata, "helm.sh/hook-weight") ?? ""
  return {
    events,
    // Helm also takes a weight that it cannot read as 0.
    weight: /^[+-]?\d+$/.test(weight) ? Number(weight) : 0,
    deletePolicies: listOf(metadata, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"],
  }
}

/** Reads a manifest's annotations, or says which is wrong. A misspelt one must not pass, since it could protect data. */
export const policyOf = (object: AnyObject): Result.Result<Policy, string> => {
  const { metadata } = object
  for (const name of Object.keys(metadata.annotations ?? {}).filter((each) => each.startsWith(prefix))) {
    const [isValid, expected] = formats.get(name) ?? []
    if (isValid === undefined)
      return Result.fail(`has the unknown annotation ${name}: use ${[...formats.keys()].join(", ")}`)
    if (!isValid(textOf(metadata, name) ?? "?")) return Result.fail(`has an annotation ${name} that is not ${expected}`)
  }
  const hook = hookOf(metadata)
  const wave = textOf(metadata, waveAnnotation)
  return Result.succeed({
    recreate: textOf(metadata, recreateAnnotation) === "true" || (hook !== undefined && isTask(object)),
    wave: wave === undefined ? undefined : Number(wave),
    leaveFields: parsePaths(textOf(metadata, leaveFieldsAnnotation) ?? "") ?? [],
    hook,
  })
}

/** The annotation that forbids pruning a live object, if it has one. */
export const keepAnnotationOf = (metadata: ObjectMeta): string | undefined => {
  if (textOf(metadata, resourcePolicy)?.trim().toLowerCase() === "keep") return `${resourcePolicy}: keep`
  const prune = textOf(metadata, pruneAnnotation) ?? "true"
  return prune === "true" ? undefined : `${pruneAnnotation}: ${JSON.stringify(prune)}`
}

/** Someone who adds one of these by hand means to protect the object, so reverting edits leaves them. */
export const keepAnnotationPaths: ReadonlyArray<FieldSet.Path> = [pruneAnnotation, resourcePolicy].flatMap(
  (name) => parsePaths(`.metadata.annotations["${name}"]`) ?? [],
)
