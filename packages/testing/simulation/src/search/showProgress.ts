import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** Is told how far a search has got. */
export type Progress = (done: number, total: number, findings: number) => void

const clearLine = "\r\u001B[K"

/** Shows progress on a terminal until the scope closes. A search that is over within a second shows none. */
export const showProgress = (name: string): Effect.Effect<Progress, never, Scope.Scope> =>
  Effect.suspend(() => {
    const { stderr, env } = process
    // Vitest pipes a test's output to its own terminal, says so in FORCE_TTY, and cannot have a line redrawn.
    const interval = stderr.isTTY ? 1000 : env["FORCE_TTY"] === "true" ? 5000 : Infinity
    let due = performance.now() + interval
    let isOnScreen = false
    const progress: Progress = (done, total, findings) => {
      if (performance.now() < due) return
      due = performance.now() + interval
      isOnScreen = stderr.isTTY
      const line = `${name}: run ${done} of ${total}${findings > 0 ? `, ${findings} found` : ""}`
      stderr.write(isOnScreen ? clearLine + line : `${line}\n`)
    }
    return Effect.as(
      Effect.addFinalizer(() => Effect.sync(() => isOnScreen && stderr.write(clearLine))),
      progress,
    )
  })
