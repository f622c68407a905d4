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
  /**
   * The server has sent something, and this is the resourceVersion that the watch has reached, if it moved. `hasEvents`
   * says that the events which lead up to that version are still to be handed on.
   */
  readonly onContact?: (resourceVersion: string | undefined, hasEvents: boolean) => void
}

/** Where the next request continues. */
type Position =
  | { readonly _tag: "Listing"; readonly token: string | undefined; readonly pageSize?: number | undefined }
  | { readonly _tag: "Watching"; readonly resourceVersion: string }

type Events<T> = Stream.Stream<WatchEvent<T>, KubeError, Transport>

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
class ListWatch<T extends KubeObject> {
  readonly #kind: Kind<T>
  readonly #settings: Settings
  readonly #tracker: Tracker<T>
  readonly #policy: ReconnectPolicy
  readonly #observer: Observer
  #position = start
  #synced = false
  #reconnecting = false
  /** When the request of the watch that is open was sent. */
  #openSince: number | undefined

  constructor(kind: Kind<T>, settings: Settings, observer: Observer, tracker: Tracker<T>) {
    this.#observer = observer
    this.#policy = new ReconnectPolicy(settings.retryRefusals === true)
    this.#kind = kind
    this.#settings = settings
    this.#tracker = tracker
  }

  /** One request, from wherever the last one ended, and the pause after it. */
  step(): Events<T> {
    const position = this.#position
    this.#observer.onRequest?.(position._tag === "Watching" ? position.resourceVersion : undefined)
    const events =
      position._tag === "Listing"
        ? this.#list(position.token, position.pageSize ?? this.#settings.pageSize)
        : Stream.concat(this.#watch(position.resourceVersion), this.#reconnect(undefined))
    return Stream.catch(events, (error) => this.#reconnect(error))
  }

  #list(token: string | undefined, pageSize: number | undefined): Events<T> {
    const deadline = Math.max(this.#settings.renewAfter, minListDeadline)
    const parse = (body: string): unknown => {
      const page: unknown = JSON.parse(this.#settings.dropManagedFields ? blankManagedFields(body, 3) : body)
      this.#observer.onPage?.(body)
      return page
    }
    const unchecked = withParser({ ...this.#kind, check: undefined }, parse)
    return listPage(unchecked, { ...this.#settings, pageSize, continue: token }).pipe(
      Effect.timeoutOrElse({ duration: deadline, orElse: () => silence(subjectOf("list", this.#kind), deadline) }),
      Effect.map((page) => {
        const events: Array<WatchEvent<T>> = []
        this.#policy.progressed()
        if (token === undefined) this.#tracker.startList()
        for (const object of page.items) this.#tracker.upserted(object, events)
        if (page.continue !== undefined)
          this.#position = { _tag: "Listing", token: page.continue, pageSize: page.pageSize ?? pageSize }
        else {
          this.#tracker.endList(events)
          events.push({ _tag: this.#synced ? "Relisted" : "Synced" })
          this.#synced = true
          this.#position = { _tag: "Watching", resourceVersion: page.resourceVersion }
        }
        this.#observer.onContact?.(page.continue === undefined ? page.resourceVersion : undefined, events.length > 0)
        return events
      }),
      Stream.fromArrayEffect,
    )
  }

  #watch(resourceVersion: string): Events<T> {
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
        this.#openSince = sentAt
        this.#policy.opened()
        this.#observer.onOpen?.(request)
        this.#observer.onContact?.(undefined, false)
        const reconnected: Array<WatchEvent<T>> = this.#reconnecting ? [{ _tag: "Reconnected" }] : []
        this.#reconnecting = false
        const bytes = failOnSilence(body, deadline, silent)
        const prepare = dropManagedFields ? (line: string) => blankManagedFields(line, 2) : identity
        const changes = wireEvents(request, bytes, prepare, (batch) => this.#follow(batch))
        return reconnected.length === 0 ? changes : Stream.prepend(changes, reconnected)
      }),
    )
  }

  #follow(batch: ReadonlyArray<WireEvent>): Array<WatchEvent<T>> {
    const events: Array<WatchEvent<T>> = []
    for (const { type, object } of batch) {
      if (type === "DELETED") this.#tracker.deleted(object, events)
      else if (type !== "BOOKMARK") this.#tracker.upserted(object, events)
    }
    const resourceVersion = batch.at(-1)?.object.metadata.resourceVersion
    if (resourceVersion) {
      this.#position = { _tag: "Watching", resourceVersion }
      this.#policy.progressed()
      this.#observer.onContact?.(resourceVersion, events.length > 0)
    }
    return events
  }

  /** Reports the reconnection and waits for it, or fails if the error is a lasting one. */
  #reconnect(error: KubeError | undefined): Events<T> {
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        const now = yield* Clock.currentTimeMillis
        if (error !== undefined && !this.#policy.shouldRetry(error, now)) return yield* error
        if (error !== undefined && needsRelist(error)) this.#position = start
        const { attempt, delay } = this.#policy.next(error, now, now - (this.#openSince ?? now), yield* Random.next)
        this.#openSince = undefined
        this.#reconnecting = true
        const event: WatchEvent<T> = { _tag: "Reconnecting", error, attempt, delay: Duration.millis(delay) }
        return Stream.concat(Stream.succeed(event), Stream.fromEffectDrain(Effect.sleep(delay)))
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
  observer: Observer = {},
  tracker?: Tracker<T>,
): Events<T> =>
  Stream.suspend(() => {
    const renewAfter = Check.duration("renewAfter", options.renewAfter ?? "5 minutes", {
      min: "1 second",
      max: "1 day",
    })
    const flags = (["dropManagedFields", "retryRefusals"] as const).map((name) => Check.flag(name, options[name]))
    const problem = Check.firstProblem(renewAfter, ...flags)
    if (problem !== undefined || Result.isFailure(renewAfter))
      return Stream.fail(KubeError.invalid({ verb: "watch" }, problem ?? ""))
    const known = tracker ?? new Tracker(kind, options.dropManagedFields === true)
    const listWatch = new ListWatch(kind, { ...options, renewAfter: renewAfter.success }, observer, known)
    return Stream.forever(Stream.suspend(() => listWatch.step()))
  })
