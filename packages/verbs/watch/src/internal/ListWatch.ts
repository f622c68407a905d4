import {
  Check,
  type Kind,
  KubeError,
  type KubeObject,
  KubeRequest,
  type Subject,
  type Transport,
  Verb,
} from "@kubeverb/core"
import { acceptFor, hasCause, subjectOf, withParser } from "@kubeverb/core/internal"
import { listPage } from "@kubeverb/crud"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import * as Random from "effect/Random"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import type { WatchEvent, WatchOptions } from "../types.ts"
import { blankManagedFields } from "./blankManagedFields.ts"
import { failOnSilence } from "./failOnSilence.ts"
import { checkHistory, type Interruption } from "./history.ts"
import { ReconnectPolicy } from "./ReconnectPolicy.ts"
import { Tracker } from "./Tracker.ts"
import { type WireEvent, wireEvents } from "./wireEvents.ts"

/** `renewAfter` is in milliseconds. */
type Settings = WatchOptions & { readonly renewAfter: number }

/** Is told what a watch does that its events do not show. */
export interface Observer {
  /** A request is about to be made: a watch from this version, or without one, a list. */
  readonly onRequest?: (resourceVersion: string | undefined) => void
  /** A page of a list has come, as the server sent it. */
  readonly onPage?: (body: string) => void
  /** The server has accepted a watch. */
  readonly onOpen?: (request: KubeRequest) => void
}

/** Events that belong together, and the version that the watch has reached with them. */
export interface Batch<T> {
  readonly events: Array<WatchEvent<T>>
  /** Absent until a list is complete, and where the watch has not moved. */
  readonly resourceVersion?: string | undefined
  /**
   * `Listing` and `Listed` are a list's pages, the latter its last. A watch is `Opened` after a list, `Renewed` after it
   * has run for its whole time, and `Resumed` after any other end.
   */
  readonly phase: "Listing" | "Listed" | "Opened" | "Renewed" | "Resumed" | "Watching" | "Waiting"
}

/** Where the next request continues. */
type Position =
  | { readonly _tag: "Listing"; readonly token: string | undefined; readonly pageSize?: number | undefined }
  | { readonly _tag: "Watching"; readonly resourceVersion: string }

type Elements<A> = Stream.Stream<A, KubeError, Transport>

const start: Position = { _tag: "Listing", token: undefined }

/** The server allows a list 60 seconds. */
const minListDeadline = 75_000
const maxGrace = 15_000

/** The server no longer has the watch's version or, after a restore from backup, has not reached it. */
const needsRelist = (error: KubeError): boolean =>
  error.reason._tag === "Gone" || hasCause(error, "ResourceVersionTooLarge")

const silence = (subject: Subject, millis: number): Effect.Effect<never, KubeError> => {
  const detail = `the server sent nothing for ${Duration.format(Duration.millis(millis))}`
  return Effect.fail(KubeError.make(subject, { _tag: "Timeout", mayHaveBeenSent: true }, detail))
}

/** One run of a watch. Its position moves only as events are handed on, so whatever breaks before that is asked for again. */
class ListWatch<T extends KubeObject, A> {
  readonly #emit: (batch: Batch<T>) => Array<A>
  readonly #kind: Kind<T>
  readonly #settings: Settings
  readonly #tracker: Tracker<T>
  readonly #policy: ReconnectPolicy
  readonly #observer: Observer
  #position = start
  #synced = false
  #reconnecting = false
  /** When the request of the watch that is open was sent, and when the server is to end it. */
  #open: { readonly since: number; readonly until: number } | undefined
  #lostHistory: KubeError | undefined
  /** How the last watch ended, since the last list. */
  #ending: Interruption | "InTime" | undefined

  constructor(
    kind: Kind<T>,
    settings: Settings,
    observer: Observer,
    tracker: Tracker<T>,
    emit: (batch: Batch<T>) => Array<A>,
  ) {
    this.#emit = emit
    this.#observer = observer
    this.#policy = new ReconnectPolicy(settings.retryRefusals === true)
    this.#kind = kind
    this.#settings = settings
    this.#tracker = tracker
  }

  /** One request, from wherever the last one ended, and the pause after it. */
  step(): Elements<A> {
    const position = this.#position
    this.#observer.onRequest?.(position._tag === "Watching" ? position.resourceVersion : undefined)
    const events =
      position._tag === "Listing"
        ? this.#list(position.token, position.pageSize ?? this.#settings.pageSize)
        : Stream.concat(this.#watch(position.resourceVersion), this.#reconnect(undefined))
    return Stream.catch(events, (error) => this.#reconnect(error))
  }

  #list(token: string | undefined, pageSize: number | undefined): Elements<A> {
    const deadline = Math.max(this.#settings.renewAfter, minListDeadline)
    const parse = (body: string): unknown => {
      const page: unknown = JSON.parse(this.#settings.dropManagedFields ? blankManagedFields(body, 3) : body)
      this.#observer.onPage?.(body)
      return page
    }
    const unchecked = withParser({ ...this.#kind, check: undefined }, parse)
    const { namespace, allNamespaces, labels, fields } = this.#settings
    return listPage(unchecked, { namespace, allNamespaces, labels, fields, pageSize, continue: token }).pipe(
      Effect.timeoutOrElse({ duration: deadline, orElse: () => silence(subjectOf("list", this.#kind), deadline) }),
      Effect.map((page) => {
        const events: Array<WatchEvent<T>> = []
        this.#policy.progressed()
        this.#ending = undefined
        if (token === undefined) this.#tracker.startList()
        for (const object of page.items) this.#tracker.upserted(object, events)
        if (page.continue !== undefined) {
          this.#position = { _tag: "Listing", token: page.continue, pageSize: page.pageSize ?? pageSize }
          return this.#emit({ phase: "Listing", events })
        }
        const { resourceVersion } = page
        this.#tracker.endList(events)
        events.push({ _tag: this.#synced ? "Relisted" : "Synced" })
        this.#synced = true
        this.#position = { _tag: "Watching", resourceVersion }
        return this.#emit({ phase: "Listed", events, resourceVersion })
      }),
      Stream.fromArrayEffect,
    )
  }

  #watch(resourceVersion: string): Elements<A> {
    const { renewAfter, dropManagedFields } = this.#settings
    // The server ends a healthy watch in time, so a longer silence means that the connection is dead.
    const deadline = renewAfter + Math.min(renewAfter, maxGrace)
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        // Spread out, or the watches that one restart brought together would stay together.
        const timeoutSeconds = Math.ceil((renewAfter / 1000) * (yield* Random.nextBetween(0.8, 1)))
        const request = yield* Verb.collection("watch", this.#kind, this.#settings).pipe(
          Effect.map(KubeRequest.setQuery({ watch: true, allowWatchBookmarks: true, resourceVersion, timeoutSeconds })),
          Effect.map(acceptFor(this.#kind, "object")),
        )
        const sentAt = yield* Clock.currentTimeMillis
        const silent = (): Effect.Effect<never, KubeError> => silence(request, deadline)
        const { body } = yield* Effect.timeoutOrElse(Verb.stream(request), { duration: deadline, orElse: silent })
        this.#policy.opened()
        // Only now, since a restore after this would break the watch again.
        const phase = yield* Effect.timeoutOrElse(this.#resume(request, resourceVersion), {
          duration: Math.max(deadline, minListDeadline),
          orElse: silent,
        })
        this.#open = { since: sentAt, until: sentAt + timeoutSeconds * 1000 }
        this.#observer.onOpen?.(request)
        const reconnected = this.#emit({ phase, events: this.#reconnecting ? [{ _tag: "Reconnected" }] : [] })
        this.#reconnecting = false
        const bytes = failOnSilence(body, deadline, silent)
        const prepare = dropManagedFields ? (line: string) => blankManagedFields(line, 2) : identity
        const changes = wireEvents(request, bytes, prepare, (batch) => this.#follow(batch))
        return reconnected.length === 0 ? changes : Stream.prepend(changes, reconnected)
      }),
    )
  }

  /** Fails with `Gone`, which brings a new list, unless the server's history still leads up to this version. */
  #resume(subject: Subject, resourceVersion: string): Verb<"Opened" | "Renewed" | "Resumed"> {
    const ending = this.#ending
    if (ending === undefined || ending === "InTime") return Effect.succeed(ending ? "Renewed" : "Opened")
    return Effect.flatMap(
      checkHistory(this.#kind, this.#settings, resourceVersion, ending, this.#tracker),
      (history) => {
        if (history === "Same") return Effect.succeed("Resumed")
        if (history === "Restored") this.#tracker.forgetVersions()
        const why =
          history === "Restored" ? "has another history, as after a restore of etcd" : "can no longer list that version"
        const detail = `the watch had reached version ${resourceVersion}, and the server ${why}`
        this.#lostHistory = KubeError.make(subject, { _tag: "Gone" }, detail)
        return this.#lostHistory
      },
    )
  }

  #endingAt(now: number, error: KubeError | undefined): Interruption | "InTime" {
    if (error?.reason._tag === "TooManyRequests" && this.#ending !== "Broke") return "EndedEarly"
    // An end that is read late, as by a process that was paused, may be from before a restore.
    if (error !== undefined || this.#open === undefined || now > this.#open.until + maxGrace) return "Broke"
    return now < this.#open.until - 1000 ? "EndedEarly" : "InTime"
  }

  #follow(batch: ReadonlyArray<WireEvent>): Array<A> {
    const events: Array<WatchEvent<T>> = []
    for (const { type, object } of batch) {
      if (type === "DELETED") this.#tracker.deleted(object, events)
      else if (type !== "BOOKMARK") this.#tracker.upserted(object, events)
    }
    const resourceVersion = batch.at(-1)?.object.metadata.resourceVersion
    if (!resourceVersion) return events.length > 0 ? this.#emit({ phase: "Watching", events }) : []
    this.#position = { _tag: "Watching", resourceVersion }
    this.#policy.progressed()
    return this.#emit({ phase: "Watching", events, resourceVersion })
  }

  /** Reports the reconnection and waits for it, or fails if the error is a lasting one. */
  #reconnect(error: KubeError | undefined): Elements<A> {
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        const now = yield* Clock.currentTimeMillis
        if (error !== undefined && !this.#policy.shouldRetry(error, now)) return yield* error
        if (error !== undefined && needsRelist(error)) this.#position = start
        const { attempt, delay: backoff } = this.#policy.next(
          error,
          now,
          now - (this.#open?.since ?? now),
          yield* Random.next,
        )
        // The interruption has had its backoff, and the server has just responded.
        const delay = error !== undefined && error === this.#lostHistory ? 0 : backoff
        this.#ending = this.#endingAt(now, error)
        this.#open = undefined
        this.#reconnecting = true
        const event: WatchEvent<T> = { _tag: "Reconnecting", error, attempt, delay: Duration.millis(delay) }
        return Stream.concat(
          Stream.fromArray(this.#emit({ phase: "Waiting", events: [event] })),
          Stream.fromEffectDrain(Effect.sleep(delay)),
        )
      }),
    )
  }
}

/**
 * Lists, then watches, and does either again as needed, for as long as it is run. With the `tracker` of an earlier run, it
 * reports only what has changed since.
 */
export const listAndWatch = <T extends KubeObject>(
  kind: Kind<T>,
  options: WatchOptions,
  observer?: Observer,
  tracker?: Tracker<T>,
): Elements<WatchEvent<T>> => run(kind, options, ({ events }) => events, observer, tracker)

/** As `listAndWatch`, with the events in their batches. */
export const listAndWatchBatches = <T extends KubeObject>(kind: Kind<T>, options: WatchOptions): Elements<Batch<T>> =>
  run(kind, options, (batch) => [batch])

const run = <T extends KubeObject, A>(
  kind: Kind<T>,
  options: WatchOptions,
  emit: (batch: Batch<T>) => Array<A>,
  observer: Observer = {},
  tracker?: Tracker<T>,
): Elements<A> =>
  Stream.suspend(() => {
    const renewAfter = Check.duration("renewAfter", options.renewAfter ?? "5 minutes", {
      min: "1 second",
      max: "1 day",
    })
    if (Result.isFailure(renewAfter)) return Stream.fail(KubeError.invalid({ verb: "watch" }, renewAfter.failure))
    const known = tracker ?? new Tracker(kind, options.dropManagedFields === true)
    const listWatch = new ListWatch(kind, { ...options, renewAfter: renewAfter.success }, observer, known, emit)
    return Stream.forever(Stream.suspend(() => listWatch.step()))
  })
