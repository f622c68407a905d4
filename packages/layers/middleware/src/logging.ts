import { Check, type KubeError, type Middleware, type ResponseHead } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as LogLevel from "effect/LogLevel"
import * as Option from "effect/Option"
import { makePlain, refuseAll } from "./internal/make.ts"

/** The options of `logging`. */
export interface LoggingOptions {
  /** By default `"Info"`. */
  readonly level?: LogLevel.Severity | undefined
}

const problemWith = Check.options<LoggingOptions>({
  level: (option, value) => Check.oneOf(option, value, LogLevel.values),
})

const outcomeOf = (exit: Exit.Exit<ResponseHead, KubeError>): string => {
  if (Exit.isSuccess(exit)) return String(exit.value.code)
  return Option.match(Cause.findErrorOption(exit.cause), {
    onSome: ({ code, reason }) => (code === undefined ? reason._tag : `${code} ${reason._tag}`),
    onNone: () => (Cause.hasInterrupts(exit.cause) ? "interrupted" : "defect"),
  })
}

/**
 * Logs a line for each request: its method, path and outcome, annotated with `verb` and `millis`. Headers, the query,
 * bodies and the server's words are left out, since any of them can hold a credential or a Secret's data.
 */
export const logging = (options: LoggingOptions = {}): Middleware => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuseAll(`logging needs other options: ${problem}`)
  const { level = "Info" } = options
  return makePlain((request, next) =>
    Effect.flatMap(Clock.monotonicTimeNanos, (start) =>
      Effect.onExit(
        next(request),
        Effect.fnUntraced(function* (exit) {
          const millis = Math.round(Number((yield* Clock.monotonicTimeNanos) - start) / 1e6)
          const line = `${request.method} ${request.path} ${outcomeOf(exit)}`.replace(/\p{Cc}/gu, " ")
          yield* Effect.annotateLogs(Effect.logWithLevel(level)(line), { verb: request.verb, millis })
        }),
      ),
    ),
  )
}
