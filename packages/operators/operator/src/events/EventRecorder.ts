import { hostname } from "node:os"
import { Check, KubeError, type KubeObject, ObjectRef, type Transport, type Verb } from "@kubeverb/core"
import { create, microTime, Patch, patch } from "@kubeverb/crud"
import { Event } from "@kubeverb/kinds/events/v1"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import type * as Scope from "effect/Scope"
import { invalidOption } from "../OperatorError.ts"
import * as WorkQueue from "../queue/WorkQueue.ts"
import { type EventInput, type Reporter, toEvent } from "./format.ts"

/** Records Events in the background. */
export interface EventRecorder {
  /** It never fails and never waits. An event that cannot be written is logged and dropped. */
  readonly record: (regarding: KubeObject, event: EventInput) => Effect.Effect<void>
  /** Waits until everything that was recorded has been written or dropped. */
  readonly idle: Effect.Effect<void>
}

/** An event and its repeats. */
interface Series {
  readonly event: ReturnType<typeof toEvent>
  count: number
  lastSeen: number
  isStored: boolean
}

// client-go's numbers.
const seriesEndsAfterMillis = 6 * 60_000
const burst = 25
const refillMillis = 5 * 60_000
const maxRemembered = 4096

/** A Map keeps its order of insertion, so its first key is the one that was used least recently. */
const remember = <Value>(recent: Map<string, Value>, key: string, value: Value): void => {
  recent.delete(key)
  recent.set(key, value)
  if (recent.size > maxRemembered) recent.delete(recent.keys().next().value ?? "")
}

const write = (series: Series): Verb<unknown> => {
  const { event, count, lastSeen } = series
  const repeats = count > 1 ? { series: { count, lastObservedTime: microTime(lastSeen) } } : {}
  const first = Effect.map(create(Event, { ...event, ...repeats }), () => (series.isStored = true))
  const repeat = patch(Event, event.metadata.name, Patch.merge(repeats), { namespace: event.metadata.namespace })
  // The server deletes an Event after an hour. And a create whose response was lost may have stored it.
  return series.isStored
    ? Effect.catchIf(repeat, KubeError.isObjectMissing, () => first)
    : Effect.catchIf(first, KubeError.isAlreadyExists, () => repeat)
}

const problemWith = Check.options<Reporter>({ controller: true, instance: true })

/**
 * Starts a recorder, which writes until the scope closes. Repeats of an event become a series. Each object gets a burst
 * of 25 writes and then one in five minutes: for new Normal events, for new Warnings and for repeats, each apart.
 */
export const make = Effect.fnUntraced(function* (
  reporter: Reporter,
): Effect.fn.Return<EventRecorder, never, Transport | Scope.Scope> {
  const problem = problemWith(reporter)
  if (problem !== undefined) return yield* Effect.die(invalidOption(problem))
  const named = { controller: reporter.controller, instance: reporter.instance || hostname() }
  const recent = new Map<string, Series>()
  const unwritten = new Map<string, Series>()
  const buckets = new Map<string, { readonly tokens: number; readonly at: number }>()

  const handler = (name: string): Effect.Effect<unknown, never, Transport> => {
    const series = unwritten.get(name)
    unwritten.delete(name)
    return Effect.catch(series ? write(series) : Effect.void, ({ message }) =>
      Effect.logWarning(`an event was dropped: ${message}`),
    )
  }
  const queue = yield* Effect.orDie(WorkQueue.make({ name: "event-recorder", handler, concurrency: 4 }))

  const takeToken = (budget: string, now: number): boolean => {
    const bucket = buckets.get(budget) ?? { tokens: burst, at: now }
    const tokens = Math.min(burst, bucket.tokens + Math.max(0, now - bucket.at) / refillMillis)
    remember(buckets, budget, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now })
    return tokens >= 1
  }

  const record = Effect.fnUntraced(
    function* (regarding: KubeObject, input: EventInput) {
      const now = yield* Clock.currentTimeMillis
      const suffix = Math.floor(now).toString(16) + (yield* Random.nextIntBetween(0x100000, 0xffffff)).toString(16)
      const event = toEvent(regarding, input, named, now, suffix)
      const object = regarding.metadata.uid ?? ObjectRef.describe({ kind: regarding.kind, ...regarding.metadata })
      const key = JSON.stringify([object, event.type, event.reason, event.action, event.note, event.related?.uid])
      const earlier = recent.get(key)
      const series =
        earlier && now - earlier.lastSeen < seriesEndsAfterMillis
          ? earlier
          : { event, count: 0, lastSeen: now, isStored: false }
      remember(recent, key, Object.assign(series, { count: series.count + 1, lastSeen: now }))
      // A repeat that is not written is still counted in the next one that is.
      const { name } = series.event.metadata
      const budget = `${object} ${series.count > 1 ? "repeats" : event.type}`
      if (unwritten.has(name)) return
      if (unwritten.size >= maxRemembered || !takeToken(budget, now)) {
        if (series.count === 1 && event.type === "Warning")
          yield* Effect.logWarning(`an event was dropped, as there are too many: ${event.reason}: ${event.note}`)
        return
      }
      unwritten.set(name, series)
      queue.addUnsafe(name)
    },
    Effect.catchDefect((defect) => Effect.logWarning("an event was dropped", defect)),
  )

  return { record, idle: queue.idle }
})
