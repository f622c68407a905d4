// The annotations that say how an object is made to match its manifest: see docs/sync.md.
import type { FieldSet } from "@kubeverb/core/internal"
import * as Result from "effect/Result"
import { parsePaths } from "./fieldPaths.ts"

const prefix = "sync.kubeverb.dev/"
export const recreateAnnotation: string = `${prefix}recreate`
export const leaveFieldsAnnotation: string = `${prefix}leave-fields`
const pruneAnnotation = `${prefix}prune`
const waveAnnotation = `${prefix}wave`
const resourcePolicy = "helm.sh/resource-policy"

/** What an object's annotations ask for. */
export interface Policy {
  /** How it is deleted, if it may be recreated to change an immutable field. */
  readonly recreate: "Background" | "Orphan" | undefined
  readonly wave: number | undefined
  readonly leaveFields: ReadonlyArray<FieldSet.Path>
}

interface Annotated {
  readonly annotations?: Readonly<Record<string, unknown>> | undefined
}

const propagations = new Map<string | undefined, Policy["recreate"]>([
  ["true", "Background"],
  ["orphan", "Orphan"],
  ["false", undefined],
])

const formats = new Map<string, readonly [isValid: (text: string) => boolean, expected: string]>([
  [recreateAnnotation, [(text) => propagations.has(text), '"true", "orphan" or "false"']],
  [pruneAnnotation, [(text) => text === "true" || text === "false", '"true" or "false"']],
  [waveAnnotation, [(text) => /^[+-]?\d{1,9}$/.test(text), 'a whole number in quotes, such as "-1"']],
  [leaveFieldsAnnotation, [(text) => parsePaths(text) !== undefined, 'a list of paths, such as ".spec.replicas"']],
])

export const annotationOf = (metadata: Annotated, name: string): string | undefined => {
  const value = metadata.annotations?.[name]
  return typeof value === "string" ? value : undefined
}

/** Reads a manifest's annotations, or says which is wrong. A misspelt one must not pass, since it could protect data. */
export const readPolicy = (metadata: Annotated): Result.Result<Policy, string> => {
  for (const [name, value] of Object.entries(metadata.annotations ?? {})) {
    if (!name.startsWith(prefix) || value === undefined) continue
    const [isValid, expected] = formats.get(name) ?? []
    if (isValid === undefined)
      return Result.fail(`has the unknown annotation ${name}: use ${[...formats.keys()].join(", ")}`)
    if (!isValid(annotationOf(metadata, name) ?? "?"))
      return Result.fail(`has an annotation ${name} that is not ${expected}`)
  }
  const wave = annotationOf(metadata, waveAnnotation)
  const leaveFields = annotationOf(metadata, leaveFieldsAnnotation)
  return Result.succeed({
    recreate: propagations.get(annotationOf(metadata, recreateAnnotation)),
    wave: wave === undefined ? undefined : Number(wave),
    leaveFields: (leaveFields && parsePaths(leaveFields)) || [],
  })
}

/** The annotation that forbids pruning a live object, if it has one. */
export const keepAnnotationOf = (metadata: Annotated): string | undefined => {
  if (annotationOf(metadata, resourcePolicy)?.trim().toLowerCase() === "keep") return `${resourcePolicy}: keep`
  const prune = annotationOf(metadata, pruneAnnotation) ?? "true"
  return prune === "true" ? undefined : `${pruneAnnotation}: ${JSON.stringify(prune)}`
}

/** Someone who adds one of these by hand means to protect the object, so reverting edits leaves them. */
export const keepAnnotationPaths: ReadonlyArray<FieldSet.Path> = [pruneAnnotation, resourcePolicy].flatMap(
  (name) => parsePaths(`.metadata.annotations["${name}"]`) ?? [],
)
