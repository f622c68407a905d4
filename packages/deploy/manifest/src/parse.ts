import { type AnyObject, Check } from "@kubeverb/core"
import { readDocuments, YamlError } from "@kubeverb/yaml/internal"
import * as Effect from "effect/Effect"
import { ManifestError } from "./ManifestError.ts"
import { objectsOf } from "./objectsOf.ts"

/** The longest file in bytes, and the longest text in characters. */
export const maxSize: number = 64 * 1024 * 1024

export const tooLarge = "it is larger than the limit of 64 MiB"

/** The options of `parse`. */
export interface ParseOptions {
  /** What errors call the text, such as the path of its file. */
  readonly source?: string | undefined
  /** Fails if the text holds no objects, as when its generator has failed. By default true. */
  readonly refuseEmpty?: boolean | undefined
}

const optionsProblem = Check.options<ParseOptions>({ source: true, refuseEmpty: Check.flag })

export const emptyError = (source: string): ManifestError =>
  new ManifestError({ source, message: `${source} holds no objects`, empty: true })

/** Reads the objects in YAML or JSON text as kubectl does: empty documents are skipped, and lists flattened. */
export const parse = (text: string, options?: ParseOptions): Effect.Effect<Array<AnyObject>, ManifestError> =>
  Effect.suspend(() => {
    const source = options?.source ?? "manifest"
    const problem =
      typeof text !== "string" ? "expected a string" : text.length > maxSize ? tooLarge : optionsProblem(options)
    if (problem !== undefined) return Effect.fail(new ManifestError({ source, message: `${source}: ${problem}` }))
    const objects: Array<AnyObject> = []
    try {
      for (const document of readDocuments(text)) for (const object of objectsOf(document)) objects.push(object)
    } catch (error) {
      if (!(error instanceof YamlError)) throw error
      const { line, message } = error
      return Effect.fail(new ManifestError({ source, line, message: `${source}:${line}: ${message}` }))
    }
    return objects.length === 0 && (options?.refuseEmpty ?? true)
      ? Effect.fail(emptyError(source))
      : Effect.succeed(objects)
  })
