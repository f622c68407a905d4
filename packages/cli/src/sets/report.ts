import type { LayerError } from "@kubeverb/client"
import { Transport } from "@kubeverb/core"
import type { ManifestError } from "@kubeverb/manifest"
import type { ObjectResult, Report, SyncError, SyncOptions } from "@kubeverb/sync"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { connect, type Flags, syncOptions } from "./flags.ts"
import { inline, named, print, printJson, summaryLine, withFlags } from "./lines.ts"
import { type LinesOf, makePrinter } from "./progress.ts"

type Failure = SyncError | ManifestError | LayerError

type Operation<R = never, A = Report> = (options: SyncOptions) => Effect.Effect<A, Failure, R>

type Connected = Operation<never, Report & { readonly namespace: string }>

type Reported = Effect.Effect<Report, { readonly message: string }>

const resultsOf = (error: Failure): ReadonlyArray<ObjectResult> => (error._tag === "SyncError" ? error.results : [])

/** A `KubeError`'s Status is left out, since it can quote a Secret. */
const plainResult = (result: ObjectResult): object => {
  if (result.action === "skipped") return { ...result, reason: withFlags(result.reason) }
  if (result.action !== "failed") return result
  const { reason, message, code, diagnosis } = result.error
  const remedied = diagnosis && { ...diagnosis, remedy: withFlags(diagnosis.remedy) }
  return { ...result, error: { reason: reason._tag, message: withFlags(message), code, diagnosis: remedied } }
}

const jsonOf = (results: ReadonlyArray<ObjectResult>, error?: Failure): object => {
  const { _tag, ...facts } = error?._tag === "SyncError" ? error.reason : { _tag: error?._tag }
  return {
    results: results.map(plainResult),
    error: error && { reason: _tag, message: withFlags(error.message), ...facts },
  }
}

const asJson = (operation: Operation, options: SyncOptions): Reported =>
  operation(options).pipe(
    Effect.tap(({ results }) => printJson(jsonOf(results))),
    Effect.tapError((error) => printJson(jsonOf(resultsOf(error), error))),
  )

/** The objects that failed have each had a line, so only the summary is left to print. */
const finalError = (error: Failure): { readonly message: string } => {
  if (error._tag !== "SyncError") return error
  const { reason, message } = error
  if (reason._tag === "InvalidSet" || reason._tag === "Inventory") return { message }
  const [summary = ""] = message.split("\n")
  if (reason._tag !== "NotReady") return { message: summary.replace(/:$/, "") }
  return { message: [summary, ...reason.objects.map((each) => `${named(each)}: ${inline(each.message)}`)].join("\n  ") }
}

const asLines = Effect.fnUntraced(function* (operation: Connected, options: SyncOptions, linesOf: LinesOf | undefined) {
  const printer = yield* makePrinter(options.dryRun, linesOf)
  const loggers = yield* Logger.CurrentLoggers
  const logger = Logger.make((entry) => printer.above(() => loggers.forEach((each) => each.log(entry))))
  const printLine = (line: string) => Effect.sync(() => print(process.stdout, [line]))
  return yield* operation({ ...options, onProgress: (event) => Effect.sync(() => printer.onProgress(event)) }).pipe(
    Effect.provide(Logger.layer([logger])),
    Effect.ensuring(Effect.sync(printer.close)),
    Effect.tap(({ results, missing, namespace }) =>
      printLine(missing ? `no set ${options.set} in namespace ${namespace}` : summaryLine(results, options.dryRun)),
    ),
    Effect.tapError((error) =>
      resultsOf(error).length > 0 ? printLine(summaryLine(resultsOf(error), options.dryRun)) : Effect.void,
    ),
    Effect.mapError(finalError),
  )
})

/** Runs an operation on the cluster that the flags name, and prints what it does in the form that they ask for. */
export const report = (command: Command, operation: Operation<Transport>, linesOf?: LinesOf): Reported => {
  const flags = command.opts<Flags>()
  const connected: Connected = (options) =>
    connect(
      command,
      Transport.use(({ namespace }) => Effect.map(operation(options), (done) => ({ ...done, namespace }))),
    )
  const options = syncOptions(flags)
  const reported = flags.output === "json" ? asJson(connected, options) : asLines(connected, options, linesOf)
  return Effect.mapError(reported, ({ message }) => ({ message: withFlags(message) }))
}
