import { basename, matchesGlob, normalize, sep } from "node:path"
import { load, ManifestError } from "@kubeverb/manifest"
import { type Manifest, sync, type SyncOptions } from "@kubeverb/sync"
import * as Effect from "effect/Effect"
import type { Flags } from "./flags.ts"

const withRemedy = (error: ManifestError): ManifestError => {
  const { source, line, message, empty } = error
  const remedy = empty
    ? ", so --prune would delete what it held: if that is meant, add --allow-empty"
    : /^kustomization\.ya?ml$/.test(basename(source))
      ? ". It looks like kustomize's own input: sync what `kubectl kustomize` prints, or leave this file out with --exclude"
      : undefined
  return remedy === undefined ? error : new ManifestError({ source, line, message: message + remedy })
}

/** A pattern matches the end of a path, so `values.yaml` and `tests` match at any depth. */
const isExcluded = (patterns: ReadonlyArray<string>, path: string): boolean => {
  const segments = normalize(path).split(sep)
  const endings = segments.map((_, start) => segments.slice(start).join(sep))
  return patterns.some((pattern) =>
    endings.some((ending) => matchesGlob(ending, normalize(pattern).replace(/[\\/]$/, ""))),
  )
}

/** Syncs the objects that `-f` names, with the file of each for error messages. */
export const syncInput = Effect.fnUntraced(function* ({ filename, exclude = [] }: Flags, options: SyncOptions) {
  const sources = new Map<Manifest, string>()
  const objects = yield* load(filename, {
    refuseEmpty: options.prune === true && !options.allowEmpty,
    exclude: (path) => isExcluded(exclude, path),
    onFile: (path, found) => found.forEach((object) => path !== "-" && sources.set(object, path)),
  }).pipe(Effect.mapError(withRemedy))
  return yield* sync(objects, { ...options, sourceOf: (object) => sources.get(object) })
})
