import type { AnyObject } from "@kubeverb/core"
import { readDocuments, YamlError } from "@kubeverb/yaml"
import * as Effect from "effect/Effect"
import { maxSize, tooLarge } from "./internal/limits.ts"
import { objectsOf } from "./internal/objectsOf.ts"
import { ManifestError } from "./ManifestError.ts"

/** The options of `parse`. */
export interface ParseOptions {
  /** What errors call the text, such as the path of its file. */
  readonly source?: string | undefined
}

/** Reads the objects in YAML or JSON text as kubectl does: empty documents are skipped, and lists flattened. */
export const parse = (text: string, options?: ParseOptions): Effect.Effect<Array<AnyObject>, ManifestError> =>
  Effect.suspend(() => {
    const source = options?.source ?? "manifest"
    const problem = typeof text !== "string" ? "expected a string" : text.length > maxSize ? tooLarge : undefined
    if (problem !== undefined) return Effect.fail(new ManifestError({ source, message: `${source}: ${problem}` }))
    const objects: Array<AnyObject> = []
    try {
      for (const document of readDocuments(text)) for (const object of objectsOf(document)) objects.push(object)
    } catch (error) {
      if (!(error instanceof YamlError)) throw error
      const { line, message } = error
      return Effect.fail(new ManifestError({ source, line, message: `${source}:${line}: ${message}` }))
    }
    return Effect.succeed(objects)
  })
