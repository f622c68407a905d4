import { Check, type KubeRequest, Middleware } from "@kubeverb/core"
import { eachCall, toEffect } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { refuseAll } from "./internal/make.ts"

/** The options of `warnings`. */
export interface WarningsOptions {
  /** What to do with each new warning. By default `Effect.logWarning`. */
  readonly onWarning?:
    | ((text: string, request: KubeRequest) => Effect.Effect<void> | PromiseLike<unknown> | void)
    | undefined
}

const problemWith = Check.options<WarningsOptions>({ onWarning: Check.callback })

/** Warnings can name objects, so a long-running program would otherwise remember more and more of them. */
const maxRemembered = 1000

/** `299 - "text", 299 - "more"`. Other codes are for caches. */
const parseWarnings = (header: string): Array<string> =>
  Array.from(header.matchAll(/(?:^|,) ?(\d{3}) \S{1,256} "((?:[^"\\]|\\.)*)"/g))
    .filter(([, code]) => code === "299")
    .map(([, , text = ""]) => text.replace(/\\(.)/g, "$1").replace(/\p{Cc}/gu, " "))

const log = (text: string): Effect.Effect<void> => Effect.logWarning(text)

/** Logs the server's warnings, such as that an API is deprecated, each text once. Those of failed requests count too. */
export const warnings = (options: WarningsOptions = {}): Middleware => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuseAll(`warnings needs other options: ${problem}`)
  const { onWarning = log } = options
  return Middleware.wrap((inner) =>
    Effect.sync(() => {
      const seen = new Set<string>()
      const report = Effect.fnUntraced(function* (header: string, request: KubeRequest) {
        for (const text of parseWarnings(header)) {
          if (seen.has(text)) continue
          if (seen.size === maxRemembered) seen.delete(seen.values().next().value ?? "")
          seen.add(text)
          yield* toEffect(onWarning(text, request))
        }
      })
      return eachCall(inner, (request, next) => {
        const after = <A, E>(header: string | undefined, outcome: Effect.Effect<A, E>): Effect.Effect<A, E> =>
          header === undefined ? outcome : Effect.andThen(report(header, request), outcome)
        return Effect.matchEffect(next(request), {
          onSuccess: (response) => after(response.headers["warning"], Effect.succeed(response)),
          onFailure: (error) => after(error.headers?.["warning"], Effect.fail(error)),
        })
      })
    }),
  )
}
