import { type Report, SyncError, type SyncOptions, type SyncReason } from "@kubeverb/sync"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { makeMask, maskResult } from "./makeMask.ts"

/** Runs an operation so that its events, logs, results and error quote no value of Helm's `--set`. */
export const masked = Effect.fnUntraced(function* <R>(
  helmFlags: ReadonlyArray<string>,
  { onProgress, ...options }: SyncOptions,
  operation: (options: SyncOptions) => Effect.Effect<Report, SyncError, R>,
) {
  const mask = makeMask(helmFlags)
  const loggers = yield* Logger.CurrentLoggers
  const logger = Logger.make((entry) => {
    const message = mask([entry.message].flat().join(" "))
    for (const each of loggers) each.log({ ...entry, message })
  })
  const maskResults = ({ results }: Report) => results.map((result) => maskResult(mask, result))
  const maskReason = (reason: SyncReason): SyncReason =>
    reason._tag === "NotReady"
      ? { ...reason, objects: reason.objects.map((each) => ({ ...each, message: mask(each.message) })) }
      : reason
  return yield* operation({
    ...options,
    onProgress: (event) =>
      onProgress?.(event._tag === "Result" ? { ...event, result: maskResult(mask, event.result) } : event) ??
      Effect.void,
  }).pipe(
    Effect.provide(Logger.layer([logger])),
    Effect.map((report): Report => ({ ...report, results: maskResults(report) })),
    Effect.mapError(
      (error) =>
        new SyncError({ reason: maskReason(error.reason), message: mask(error.message), results: maskResults(error) }),
    ),
  )
})
