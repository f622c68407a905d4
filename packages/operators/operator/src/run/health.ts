import { isTransient } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Watch } from "../cache/Watch.ts"
import type { RunningController } from "../reconcile/start.ts"

const maxRefusedMillis = 2 * 60_000

/** A healthy watch is opened again every 5 minutes, and each time counts as contact. */
const maxSilentMillis = 7 * 60_000

const watchProblem = ({ cache, freshness, refusedSince }: Watch, now: number): Array<string> => {
  const { error, lastContact } = freshness ?? {}
  // A restart would not bring back a server that is down, and would lose the cache.
  if (isTransient(error) || lastContact === undefined) return []
  const isStuck = error ? now - (refusedSince ?? now) > maxRefusedMillis : now - lastContact > maxSilentMillis
  return isStuck
    ? [`the watch of ${cache.kind.kind} is stuck: ${error?.message ?? "nothing has come from the server"}`]
    : []
}

/** What a restart may mend: a watch that the server keeps refusing or that has gone silent, and a reconcile that cannot stop. */
export const healthProblems = Effect.fnUntraced(function* (
  watches: ReadonlyArray<Watch>,
  controllers: ReadonlyArray<RunningController>,
): Effect.fn.Return<Array<string>> {
  const now = yield* Clock.currentTimeMillis
  const reconciles = yield* Effect.forEach(controllers, ({ name, queue }) =>
    Effect.map(queue.status, ({ stuck }) =>
      stuck.map((key) => `the reconcile of ${name} for ${key} is stuck past its timeout`),
    ),
  )
  return [...watches.flatMap((watch) => watchProblem(watch, now)), ...reconciles.flat()]
})
