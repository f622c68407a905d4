import { constants } from "node:os"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Logger from "effect/Logger"
import type * as Scope from "effect/Scope"
import { printable } from "./terminal.ts"

/** The exit codes of a command that does not end by itself. */
export interface ExitCodes {
  /** By default 1. */
  readonly failed?: number | undefined
  /** By default 128 plus the signal's number, as a shell reports it. */
  readonly interrupted?: number | undefined
}

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const

const report = (label: string, what: unknown): void =>
  void process.stderr.write(`${label}: ${printable(what instanceof Error ? what.message : String(what))}\n`)

/** Keeps logs, such as the server's warnings, out of the output that a pipe reads. */
const logger = Logger.make(({ logLevel, message }) =>
  report(logLevel === "Warn" ? "warning" : logLevel.toLowerCase(), [message].flat().join(" ")),
)

/**
 * Runs a command's program. A number that it gives is the exit code, and an error is printed as its message alone.
 * A signal interrupts it, so that its finalizers run; a second one ends the process at once.
 */
export const run = async (
  program: Effect.Effect<number | void, { readonly message: string }, Scope.Scope>,
  codes: ExitCodes = {},
): Promise<void> => {
  const controller = new AbortController()
  const stopListening = (): void => signals.forEach((signal) => process.off(signal, interrupt))
  const interrupt = (signal: NodeJS.Signals): void => {
    stopListening()
    controller.abort(signal)
  }
  for (const signal of signals) process.on(signal, interrupt)

  const exit = await Effect.runPromiseExit(
    program.pipe(
      Effect.scoped,
      Effect.mapError(({ message }) => message),
      Effect.provide(Logger.layer([logger])),
    ),
    { signal: controller.signal },
  )
  stopListening()

  if (Exit.isSuccess(exit)) {
    process.exitCode = exit.value ?? 0
  } else if (controller.signal.aborted && Cause.hasInterruptsOnly(exit.cause)) {
    process.exitCode = codes.interrupted ?? 128 + constants.signals[controller.signal.reason as NodeJS.Signals]
  } else {
    report("error", Cause.squash(exit.cause))
    process.exitCode = codes.failed ?? 1
  }
}
