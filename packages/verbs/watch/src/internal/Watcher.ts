import { type Kind, KubeError, type KubeObject, KubeRequest, type Subject, type Transport, Verb } from "@kubeverb/core"
import { listPage } from "@kubeverb/crud"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Stream from "effect/Stream"
import type { WatchEvent } from "../WatchEvent.ts"
import { type Notice, notices } from "./notices.ts"
import { Patience } from "./Patience.ts"
import { Tracker } from "./Tracker.ts"

export interface Settings extends Verb.CollectionOptions {
  readonly pageSize?: number | undefined
  readonly dropManagedFields?: boolean | undefined
  /** In milliseconds. */
  readonly renewAfter: number
}

/** Where the next request takes up. */
type Place =
  | { readonly _tag: "Listing"; readonly token: string | undefined }
  | { readonly _tag: "Watching"; readonly resourceVersion: string }

type Events<T> = Stream.Stream<WatchEvent<T>, KubeError, Transport>

const start: Place = { _tag: "Listing", token: undefined }

/** The server gives a list 60 seconds. */
const shortestListDeadline = 75_000
const longestGrace = 15_000

const asMetadata = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json"

/** The server no longer has the watch's version or, after a restore from backup, has not reached it. */
const isLost = ({ reason, status }: KubeError): boolean => {
  const causes = status?.details?.causes
  const isAhead = Array.isArray(causes) && causes.some((cause) => cause?.reason === "ResourceVersionTooLarge")
  return reason._tag === "Gone" || isAhead
}

const silence = (subject: Subject, millis: number): Effect.Effect<never, KubeError> => {
  const detail = `the server sent nothing for ${Duration.format(Duration.millis(millis))}`
  return Effect.fail(KubeError.make(subject, { _tag: "Timeout", mayHaveBeenSent: true }, detail))
}

/** One run of a watch. Its place moves only as events are handed on, so whatever breaks before that is asked for again. */
export class Watcher<T extends KubeObject> {
  readonly #kind: Kind<T>
  readonly #settings: Settings
  readonly #tracker: Tracker<T>
  readonly #patience = new Patience()
  #place = start
  #synced = false
  #reconnecting = false
  /** When the request of the watch that is open was sent. */
  #openSince: number | undefined

  constructor(kind: Kind<T>, settings: Settings) {
    this.#kind = kind
    this.#settings = settings
    this.#tracker = new Tracker(kind, settings.dropManagedFields === true)
  }

  /** One request, from wherever the last one ended, and the pause after it. */
  step(): Events<T> {
    const place = this.#place
    const events =
      place._tag === "Listing"
        ? this.#list(place.token)
        : Stream.concat(this.#watch(place.resourceVersion), this.#pause(undefined))
    return Stream.catch(events, (error) => this.#pause(error))
  }

  #list(token: string | undefined): Events<T> {
    const deadline = Math.max(this.#settings.renewAfter, shortestListDeadline)
    return listPage({ ...this.#kind, check: undefined }, { ...this.#settings, continue: token }).pipe(
      Effect.timeoutOrElse({
        duration: deadline,
        orElse: () => {
          const { apiVersion, kind } = this.#kind
          return silence({ verb: "list", target: { apiVersion, kind } }, deadline)
        },
      }),
      Effect.map((page) => {
        const events: Array<WatchEvent<T>> = []
        this.#patience.progressed()
        if (token === undefined) this.#tracker.startList()
        for (const object of page.items) this.#tracker.present(object, events)
        if (page.continue !== undefined) this.#place = { _tag: "Listing", token: page.continue }
        else {
          this.#tracker.endList(events)
          events.push({ _tag: this.#synced ? "Relisted" : "Synced" })
          this.#synced = true
          this.#place = { _tag: "Watching", resourceVersion: page.resourceVersion }
        }
        return events
      }),
      Stream.fromArrayEffect,
    )
  }

  #watch(resourceVersion: string): Events<T> {
    const { renewAfter } = this.#settings
    // The server ends a healthy watch in time, so a longer silence means that the connection is dead.
    const deadline = renewAfter + Math.min(renewAfter, longestGrace)
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        // Spread out, or the watches that one restart brought together would stay together.
        const timeoutSeconds = Math.ceil((renewAfter / 1000) * (yield* Random.nextBetween(0.8, 1)))
        const request = yield* Verb.collection("watch", this.#kind, this.#settings).pipe(
          Effect.map(KubeRequest.setQuery({ watch: true, allowWatchBookmarks: true, resourceVersion, timeoutSeconds })),
          Effect.map(KubeRequest.setHeaders({ accept: "metadataOnly" in this.#kind ? asMetadata : undefined })),
        )
        const sentAt = yield* Clock.currentTimeMillis
        const silent = (): Effect.Effect<never, KubeError> => silence(request, deadline)
        const { body } = yield* Effect.timeoutOrElse(Verb.stream(request), { duration: deadline, orElse: silent })
        this.#openSince = sentAt
        const greeting: Array<WatchEvent<T>> = this.#reconnecting ? [{ _tag: "Reconnected" }] : []
        this.#reconnecting = false
        const bytes = Stream.timeoutOrElse(body, { duration: deadline, orElse: () => Stream.fromEffect(silent()) })
        const changes = Stream.map(notices(request, bytes), (batch) => this.#follow(batch))
        return Stream.concat(Stream.fromArray(greeting), Stream.flattenIterable(changes))
      }),
    )
  }

  #follow(batch: ReadonlyArray<Notice>): Array<WatchEvent<T>> {
    const events: Array<WatchEvent<T>> = []
    for (const { type, object } of batch) {
      if (type === "DELETED") this.#tracker.deleted(object, events)
      else if (type !== "BOOKMARK") this.#tracker.present(object, events)
    }
    const resourceVersion = batch.at(-1)?.object.metadata.resourceVersion
    if (resourceVersion) {
      this.#place = { _tag: "Watching", resourceVersion }
      this.#patience.progressed()
    }
    return events
  }

  /** Reports the reconnection and waits for it, or fails if the error is a lasting one. */
  #pause(error: KubeError | undefined): Events<T> {
    return Stream.unwrap(
      Effect.gen({ self: this }, function* () {
        const now = yield* Clock.currentTimeMillis
        if (error !== undefined && !this.#patience.bears(error, now)) return yield* error
        if (error !== undefined && isLost(error)) this.#place = start
        const { attempt, delay } = this.#patience.next(error, now - (this.#openSince ?? now), yield* Random.next)
        this.#openSince = undefined
        this.#reconnecting = true
        const event: WatchEvent<T> = { _tag: "Reconnecting", error, attempt, delay: Duration.millis(delay) }
        return Stream.concat(Stream.succeed(event), Stream.fromEffectDrain(Effect.sleep(delay)))
      }),
    )
  }
}
