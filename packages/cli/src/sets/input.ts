import { basename, matchesGlob, normalize, sep } from "node:path"
import type { Transport } from "@kubeverb/core"
import { load, ManifestError } from "@kubeverb/manifest"
import type { Manifest, Report, SyncError, SyncOptions } from "@kubeverb/sync"
import type { Source } from "@kubeverb/sync/internal"
import type { Command } from "commander"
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

/** `helm template` names the chart's file above each object. */
const isFromHelm = (text: string): boolean => /^# Source: .*\/templates\//m.test(text)

/** Runs `sync` or `destroy` on the objects that `-f` or `--chart` names, with the file of each for error messages. */
export const withInput = Effect.fnUntraced(function* (
  command: Command,
  options: SyncOptions,
  verb: (source: Source, options: SyncOptions) => Effect.Effect<Report, SyncError, Transport>,
) {
  const { filename = [], exclude = [], chart, values = [], set } = command.opts<Flags>()
  if (chart !== undefined) {
    const { withChart } = yield* Effect.promise(() => import("../helm/withChart.ts"))
    return yield* withChart({ chart, set, values, helmFlags: command.args }, options, verb)
  }
  const sources = new Map<Manifest, string>()
  const ofChart = new Set<Manifest>()
  const objects = yield* load(filename, {
    refuseEmpty: options.prune === true && !options.allowEmpty,
    exclude: (path) => isExcluded(exclude, path),
    onFile: (path, found, text) => {
      if (path !== "-") for (const object of found) sources.set(object, path)
      if (isFromHelm(text)) for (const object of found) ofChart.add(object)
    },
  }).pipe(Effect.mapError(withRemedy))
  return yield* verb(() => Effect.succeed({ objects, ofChart }), {
    ...options,
    sourceOf: (object) => sources.get(object),
  })
})
