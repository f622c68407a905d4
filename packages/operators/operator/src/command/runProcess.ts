import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import * as Runtime from "effect/Runtime"

/** Under a pod's default grace period, after which the kubelet kills the process with no word of why. */
const stopTimeoutMillis = 25_000

const logFatal = (cause: Cause.Cause<unknown>): Effect.Effect<void> => {
  if (Cause.hasInterruptsOnly(cause)) return Effect.logInfo("stopped")
  const error = Cause.squash(cause)
  return error instanceof Error && Predicate.hasProperty(error, "_tag")
    ? Effect.logFatal(error.message)
    : Effect.logFatal(cause)
}

/** Runs a program as the whole process, which ends with it. SIGTERM and SIGINT interrupt it. */
export const runProcess = (program: Effect.Effect<unknown, unknown>, logger: Layer.Layer<never>): void => {
  const runMain = Runtime.makeRunMain(({ fiber }) => {
    fiber.addObserver((exit) => {
      const code = Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause) ? 1 : 0
      process.stdout.write("", () => process.exit(code))
    })
    const giveUp = Effect.andThen(
      Effect.logFatal("a reconcile did not stop in time"),
      Effect.sync(() => process.exit(1)),
    )
    // A second signal finds no handler, and ends the process at once.
    for (const signal of ["SIGTERM", "SIGINT"]) {
      process.once(signal, () => {
        fiber.interruptUnsafe()
        Effect.runFork(giveUp.pipe(Effect.delay(stopTimeoutMillis), Effect.provide(logger)))
      })
    }
  })
  runMain(program.pipe(Effect.onError(logFatal), Effect.provide(logger)), { disableErrorReporting: true })
}
