import { constants } from "node:os"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Logger from "effect/Logger"
import * as Predicate from "effect/Predicate"
import * as Runtime from "effect/Runtime"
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

const report = (label: string, what: unknown): void => {
  process.stderr.write(`${label}: ${printable(String(Predicate.hasProperty(what, "message") ? what.message : what))}\n`)
}

/** Keeps logs, such as the server's warnings, out of the output that a pipe reads. */
const logger = Logger.make(({ logLevel, message }) =>
  report(logLevel === "Warn" ? "warning" : logLevel.toLowerCase(), [message].flat().join(" ")),
)

/**
 * Runs a command's program. A number that it returns is the exit code, and an error is printed as its message alone.
 * A signal interrupts it, so that its finalizers run; a second one ends the process at once.
 */
export const run = (
  program: Effect.Effect<number | void, { readonly message: string }, Scope.Scope>,
  codes: ExitCodes = {},
): void => {
  const runMain = Runtime.makeRunMain(({ fiber }) => {
    let interruptedCode: number | undefined
    const stopListening = (): void => signals.forEach((signal) => process.off(signal, interrupt))
    const interrupt = (signal: NodeJS.Signals): void => {
      stopListening()
      interruptedCode = codes.interrupted ?? 128 + constants.signals[signal]
      fiber.interruptUnsafe()
    }
    for (const signal of signals) process.on(signal, interrupt)
    fiber.addObserver((exit) => {
      stopListening()
      if (Exit.isSuccess(exit)) {
        process.exitCode = Number(exit.value ?? 0)
      } else if (interruptedCode !== undefined && Cause.hasInterruptsOnly(exit.cause)) {
        process.exitCode = interruptedCode
      } else {
        report("error", Cause.squash(exit.cause))
        process.exitCode = codes.failed ?? 1
      }
    })
  })
  runMain(Effect.provide(Effect.scoped(program), Logger.layer([logger])), { disableErrorReporting: true })
}
