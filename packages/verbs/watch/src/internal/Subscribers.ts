import { type KubeError, type KubeObject, ObjectRef } from "@kubeverb/core"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { WatchEvent } from "../types.ts"

export const maxBacklog = 4096

type Events<T> = Stream.Stream<WatchEvent<T>, KubeError>
type Outbox<A> = Queue.Queue<A, KubeError | Cause.Done>

/** One event that says what two events of one key do together. */
const coalesce = <T extends KubeObject>(older: WatchEvent<T>, newer: WatchEvent<T>): WatchEvent<T> => {
  if (newer._tag !== "Modified") return newer
  if (older._tag === "Added") return { _tag: "Added", object: newer.object }
  return older._tag === "Modified" ? { ...older, object: newer.object } : newer
}

/** The consumers of one reflector's events. Each starts with `replay`, and then misses nothing. */
export class Subscribers<T extends KubeObject> {
  readonly #replay: () => Array<WatchEvent<T>>
  readonly #listeners = new Set<(event: WatchEvent<T>) => void>()
  readonly #lossless = new Set<Outbox<WatchEvent<T>>>()
  /** What to do for each stream when the reflector stops. */
  readonly #endings = new Set<(cause: Cause.Cause<KubeError | Cause.Done>) => void>()
  #stopped: Cause.Cause<KubeError> | undefined

  constructor(replay: () => Array<WatchEvent<T>>) {
    this.#replay = replay
  }

  /** Calls the listeners. It must run in one step with the change of the store, or a new one would see an event twice. */
  notify(event: WatchEvent<T>): void {
    for (const listener of this.#listeners) listener(event)
  }

  /** The step that offers events to the present subscribers of `events`, and whether it will have to wait for one. */
  offer(events: ReadonlyArray<WatchEvent<T>>): { readonly send: Effect.Effect<void>; readonly waits: boolean } {
    const queues = Array.from(this.#lossless)
    return {
      send: Effect.forEach(queues, (queue) => Queue.offerAll(queue, events), { discard: true }),
      waits: queues.some((queue) => Queue.sizeUnsafe(queue) + events.length > maxBacklog),
    }
  }

  /** Streams that are running end as `ending` says. Later ones fail with `cause`. */
  stop(cause: Cause.Cause<KubeError>, ending: Cause.Cause<KubeError | Cause.Done>): void {
    this.#stopped = cause
    for (const end of this.#endings) end(ending)
  }

  listen(listener: (event: WatchEvent<T>) => void): Effect.Effect<void, never, Scope.Scope> {
    const entry = (event: WatchEvent<T>): void => listener(event)
    const add = Effect.sync(() => {
      this.#replay().forEach(entry)
      this.#listeners.add(entry)
    })
    return Effect.acquireRelease(add, () => Effect.sync(() => this.#listeners.delete(entry)))
  }

  /** Every event, with backpressure. */
  get events(): Events<T> {
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        const queue = yield* this.#outbox(Queue.bounded<WatchEvent<T>, KubeError | Cause.Done>(maxBacklog))
        yield* Effect.addFinalizer(() => Effect.sync(() => this.#lossless.delete(queue)))
        this.#lossless.add(queue)
        const replay = this.#replay()
        // Emptied as it is handed on, or the stream would keep these states alive for as long as it runs.
        return Stream.concat(Stream.fromArrayEffect(Effect.sync(() => replay.splice(0))), Stream.fromQueue(queue))
      }),
    )
  }

  /** At most one waiting event for each object, and one of each other tag. */
  get latest(): Events<T> {
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        const waiting = new Map<string, WatchEvent<T>>()
        /** The keys whose first waiting event was `Added`: the consumer does not know those objects. */
        const unknown = new Set<string>()
        const signal = yield* this.#outbox(Queue.dropping<void, KubeError | Cause.Done>(1))
        yield* this.listen((event) => {
          const key =
            "object" in event ? `${event.object.metadata.uid} ${ObjectRef.key(event.object.metadata)}` : event._tag
          const older = waiting.get(key)
          if (older === undefined && event._tag === "Added") unknown.add(key)
          const cancels = event._tag === "Deleted" && unknown.delete(key)
          const merged = cancels ? undefined : older === undefined ? event : coalesce(older, event)
          // An object keeps its place, so that it stays ahead of Synced. The state of the connection moves to the end.
          if (merged === undefined || !("object" in merged)) waiting.delete(key)
          if (merged !== undefined) waiting.set(key, merged)
          Queue.offerUnsafe(signal, undefined)
        })
        const takeAll = (): Array<WatchEvent<T>> => {
          const events = Array.from(waiting.values())
          waiting.clear()
          unknown.clear()
          return events
        }
        return Stream.flattenIterable(Stream.map(Stream.fromQueue(signal), takeAll))
      }),
    )
  }

  /** A queue that ends with the reflector. */
  #outbox<A>(make: Effect.Effect<Outbox<A>>): Effect.Effect<Outbox<A>, KubeError, Scope.Scope> {
    return Effect.gen({ self: this }, function* () {
      const queue = yield* Effect.acquireRelease(make, Queue.shutdown)
      const end = (cause: Cause.Cause<KubeError | Cause.Done>): void => void Queue.failCauseUnsafe(queue, cause)
      yield* Effect.addFinalizer(() => Effect.sync(() => this.#endings.delete(end)))
      if (this.#stopped !== undefined) return yield* Effect.failCause(this.#stopped)
      this.#endings.add(end)
      return queue
    })
  }
}
