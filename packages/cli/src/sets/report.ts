import * as Client from "@kubeverb/client"
import type { Transport } from "@kubeverb/core"
import type { ManifestError } from "@kubeverb/manifest"
import type { ObjectResult, Progress, Report, SyncError, SyncOptions } from "@kubeverb/sync"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { clusterOptions } from "../cluster-flags.ts"
import { type Flags, syncOptions } from "./flags.ts"
import { inline, named, resultLine, summaryLine } from "./lines.ts"

type Failure = SyncError | ManifestError | Client.LayerError

type Operation<R = never> = (options: SyncOptions) => Effect.Effect<Report, Failure, R>

type Reported = Effect.Effect<Report, { readonly message: string }>

const resultsOf = (error: Failure): ReadonlyArray<ObjectResult> => (error._tag === "SyncError" ? error.results : [])

const print = (stream: NodeJS.WriteStream, lines: ReadonlyArray<string>): void => {
  if (lines.length > 0) stream.write(`${lines.join("\n")}\n`)
}

/** A `KubeError`'s Status is left out, since it can quote a Secret. */
const plainResult = (result: ObjectResult): object => {
  if (result.action !== "failed") return result
  const { reason, message, code, diagnosis } = result.error
  return { ...result, error: { reason: reason._tag, message, code, diagnosis } }
}

const printJson = (results: ReadonlyArray<ObjectResult>, error?: Failure): Effect.Effect<void> =>
  Effect.sync(() => {
    const { _tag, ...facts } = error?._tag === "SyncError" ? error.reason : { _tag: error?._tag }
    const document = {
      results: results.map(plainResult),
      error: error && { reason: _tag, message: error.message, ...facts },
    }
    // JSON leaves these as they are, and a terminal would obey them.
    const text = JSON.stringify(document, null, 2).replace(
      /[\u007f-\u009f\p{Bidi_Control}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    )
    print(process.stdout, [text])
  })

const asJson = (operation: Operation, options: SyncOptions): Reported =>
  operation(options).pipe(
    Effect.tap(({ results }) => printJson(results)),
    Effect.tapError((error) => printJson(resultsOf(error), error)),
  )

/** The objects at fault have each had a line, so only the summary is left to say. */
const lastWords = (error: Failure): { readonly message: string } => {
  if (error._tag !== "SyncError") return error
  const { reason, message } = error
  if (reason._tag === "InvalidSet" || reason._tag === "Inventory") return { message }
  const [summary = ""] = message.split("\n")
  if (reason._tag !== "NotReady") return { message: summary.replace(/:$/, "") }
  return { message: [summary, ...reason.objects.map((each) => `${named(each)}: ${inline(each.message)}`)].join("\n  ") }
}

const asLines = Effect.fnUntraced(function* (
  operation: Operation,
  options: SyncOptions,
  linesOf: (result: ObjectResult) => ReadonlyArray<string>,
) {
  const isTerminal = process.stdout.isTTY && process.stderr.isTTY && process.env["TERM"] !== "dumb"
  const bar = isTerminal ? (yield* Effect.promise(() => import("./bar.ts"))).makeBar(options.dryRun) : undefined
  const above = bar?.above ?? ((write: () => void) => write())
  // Before the first phase and after a failure, what is skipped is skipped for that reason alone, and is only counted.
  let isOnCourse = false
  const onProgress = (event: Progress) =>
    Effect.sync(() => {
      bar?.advance(event)
      if (event._tag === "Phase") isOnCourse = true
      else if (event._tag === "Ready") above(() => print(process.stdout, [`ready       ${named(event.object)}`]))
      else if (event.result.action === "failed") {
        const { message } = event.result.error
        isOnCourse = false
        above(() => print(process.stderr, [`error: ${inline(message)}`]))
      } else if (isOnCourse || event.result.action !== "skipped")
        above(() => print(process.stdout, linesOf(event.result)))
    })
  const loggers = yield* Logger.CurrentLoggers
  const logger = Logger.make((entry) => above(() => loggers.forEach((each) => each.log(entry))))
  const summarise = (results: Report["results"]) =>
    Effect.sync(() => print(process.stdout, [summaryLine(results, options.dryRun)]))
  return yield* operation({ ...options, onProgress }).pipe(
    Effect.provide(Logger.layer([logger])),
    Effect.ensuring(Effect.sync(() => bar?.stop())),
    Effect.tap(({ results }) => summarise(results)),
    Effect.tapError((error) => (resultsOf(error).length > 0 ? summarise(resultsOf(error)) : Effect.void)),
    Effect.mapError(lastWords),
  )
})

/** Runs an operation on the cluster that the flags name, and prints what it does in the form that they ask for. */
export const report = (
  command: Command,
  operation: Operation<Transport>,
  linesOf: (result: ObjectResult) => ReadonlyArray<string> = (result) => [resultLine(result)],
): Reported => {
  const flags = command.opts<Flags>()
  const connected: Operation = (options) => Effect.provide(operation(options), Client.layer(clusterOptions(command)))
  const options = syncOptions(flags)
  return flags.output === "json" ? asJson(connected, options) : asLines(connected, options, linesOf)
}
