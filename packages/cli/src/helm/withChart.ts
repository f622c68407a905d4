import type { Transport } from "@kubeverb/core"
import type { Manifest, Report, SyncError, SyncOptions } from "@kubeverb/sync"
import type { Source } from "@kubeverb/sync/internal"
import * as Effect from "effect/Effect"
import { type Chart, chartSource } from "./chartSource.ts"
import { masked } from "./masked.ts"

/** Runs `sync` or `destroy` on what a chart renders. */
export const withChart = (
  chart: Chart,
  options: SyncOptions,
  verb: (source: Source, options: SyncOptions) => Effect.Effect<Report, SyncError, Transport>,
): Effect.Effect<Report, SyncError, Transport> =>
  masked(chart.helmFlags, options, (each) => {
    const files = new Map<Manifest, string>()
    const sourceOf = (object: Manifest) => files.get(object)
    return Effect.scoped(Effect.flatMap(chartSource(chart, files), (source) => verb(source, { ...each, sourceOf })))
  })
