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

/** What an object's annotations ask for. */
export interface Policy {
  readonly recreate: boolean
  /** Whether it is recreated even if an annotation keeps it, which takes `recreate: "true"`. */
  readonly recreateIfKept: boolean
  readonly wave: number | undefined
  readonly leaveFields: ReadonlyArray<FieldSet.Path>
  readonly hook: { readonly events: ReadonlyArray<string>; readonly weight: number } | undefined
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

/** Reads a manifest's annotations, or says which is wrong. A misspelt one must not pass, since it could protect data. */
export const policyOf = (object: AnyObject): Result.Result<Policy, string> => {
  const { metadata } = object
  for (const name of Object.keys(metadata.annotations ?? {}).filter((each) => each.startsWith(prefix))) {
    const [isValid, expected] = formats.get(name) ?? []
    if (isValid === undefined)
      return Result.fail(`has the unknown annotation ${name}: use ${[...formats.keys()].join(", ")}`)
    if (!isValid(textOf(metadata, name) ?? "?")) return Result.fail(`has an annotation ${name} that is not ${expected}`)
  }
  const events = textOf(metadata, hookAnnotation)
    ?.split(",")
    .map((event) => event.trim().toLowerCase())
  const wave = textOf(metadata, waveAnnotation)
  const weight = textOf(metadata, "helm.sh/hook-weight") ?? ""
  const recreate = textOf(metadata, recreateAnnotation)
  return Result.succeed({
    recreate: recreate === undefined ? events !== undefined && isTask(object) : recreate === "true",
    recreateIfKept: recreate === "true",
    wave: wave === undefined ? undefined : Number(wave),
    leaveFields: parsePaths(textOf(metadata, leaveFieldsAnnotation) ?? "") ?? [],
    // Helm also takes a weight that it cannot read as 0.
    hook: events && { events, weight: isInteger(weight) ? Number(weight) : 0 },
  })
}

/** Says why a hook is not applied: it is for a test, a deletion or a rollback only. */
export const reasonToSkip = ({ hook }: Policy): string | undefined =>
  hook === undefined || hook.events.some((event) => /^(?:pre|post)-(?:install|upgrade)$/.test(event))
    ? undefined
    : `it is a Helm hook for ${hook.events.join(", ")}, which a sync does not run`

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
