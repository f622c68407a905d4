import { EventEmitter } from "node:events"
import { setTimeout as sleep } from "node:timers/promises"
import { Check, type Kind, type KubeError, type KubeObject, ObjectRef, type Verb } from "@kubeverb/core"
import type { WatchEvent as Event } from "@kubeverb/watch"
import type { Observer, Tracker } from "@kubeverb/watch/internal"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { K8sError } from "../K8sError.ts"
import type { GenericClass } from "../objects.ts"
import type { Session } from "../Session.ts"
import { type WatchAction, type WatchCfg, type Watcher, WatchEvent, WatchPhase } from "./api.ts"
import { CallbackQueue, type Change, concurrency } from "./CallbackQueue.ts"

const watchVerbs = Effect.promise(() => import("@kubeverb/watch/internal"))

const problemWith = Check.options<WatchCfg>({
  concurrency,
  resyncFailureMax: true,
  resyncDelaySec: true,
  relistIntervalSec: true,
  lastSeenLimitSeconds: true,
})

const day = 86_400_000

/** A timer fires at once when given NaN or too much, and a pause of nothing would flood the server. */
const millis = (seconds: number, least: number): number =>
  seconds * 1000 > least ? Math.min(seconds * 1000, day) : least

/** The `watch` verb, told as callbacks and events. Where the verb fails for good, this starts it over. */
export class RunningWatch implements Watcher {
  readonly events = new EventEmitter()
  readonly #session: Session
  readonly #kind: Effect.Effect<Kind, KubeError>
  readonly #collection: Verb.CollectionOptions
  readonly #callback: WatchAction<GenericClass>
  readonly #cfg: WatchCfg
  readonly #controller = new AbortController()
  readonly #started = Promise.withResolvers<AbortController>()
  /** Each object's last change, so that a deletion that was missed still comes with the whole object. */
  readonly #delivered = new Map<string, Change>()
  /** It outlasts a run of the verb, so that the next repeats nothing. */
  #tracker: Tracker<KubeObject> | undefined
  /** Made by `start`, since `configure` may come after `Watch`. */
  #callbacks: CallbackQueue | undefined
  #startedAt: string | undefined
  #resourceVersion: string | undefined
  #isListRequest = false
  #listing = true
  #failures = 0

  constructor(
    session: Session,
    kind: Effect.Effect<Kind, KubeError>,
    collection: Verb.CollectionOptions,
    callback: WatchAction<GenericClass>,
    cfg: WatchCfg,
  ) {
    this.#session = session
    this.#kind = kind
    this.#collection = collection
    this.#callback = callback
    this.#cfg = { ...cfg }
    const problem = problemWith(cfg)
    if (problem !== undefined) throw new TypeError(problem)
    const { signal } = this.#controller
    signal.addEventListener("abort", () => {
      session.release(this)
      this.#callbacks?.stop()
      this.#started.resolve(this.#controller)
      this.#emit(WatchEvent.ABORT, signal.reason)
    })
  }

  start(): Promise<AbortController> {
    if (this.#startedAt === undefined && !this.#controller.signal.aborted) {
      this.#startedAt = new Date().toISOString()
      const limit = this.#cfg.concurrency ?? this.#session.watchConcurrency
      this.#callbacks = new CallbackQueue((change) => this.#invoke(change), limit)
      this.#session.hold(this)
      this.#emit(WatchEvent.INIT_CACHE_MISS, this.#startedAt)
      void this.#untilClosed()
    }
    return this.#started.promise
  }

  close(): void {
    this.#controller.abort()
  }

  get #resyncDelay(): number {
    return millis(this.#cfg.resyncDelaySec ?? 5, 50)
  }

  async #untilClosed(): Promise<void> {
    const { signal } = this.#controller
    while (!signal.aborted) {
      this.#isListRequest = false
      await this.#session.run(this.#follow(), signal).catch(async (error: K8sError) => {
        if (signal.aborted) return
        if (error.reason !== "InvalidRequest") return this.#recover(error, this.#resyncDelay)
        this.#started.reject(error)
        this.#emit(WatchEvent.GIVE_UP, error)
        this.close()
      })
    }
  }

  #follow(): Verb<void> {
    const renewAfter = millis(this.#cfg.lastSeenLimitSeconds ?? 300, 1000)
    return Effect.gen({ self: this }, function* () {
      const [{ listAndWatch, Tracker }, kind] = yield* Effect.all([watchVerbs, this.#kind])
      this.#tracker ??= new Tracker(kind, false)
      const events = listAndWatch(kind, { ...this.#collection, renewAfter }, this.#observer, this.#tracker)
      // The stream waits for each event, which keeps callbacks in order and leaves a backlog with the server.
      yield* Stream.runForEach(events, (event) => Effect.promise(() => this.#handle(event)))
    })
  }

  readonly #observer: Observer = {
    onRequest: (resourceVersion) => {
      this.#isListRequest = resourceVersion === undefined
      this.#resourceVersion = resourceVersion ?? this.#resourceVersion
    },
    onPage: (body) => {
      this.#listing = true
      if (this.events.listenerCount(WatchEvent.LIST) > 0) this.#emit(WatchEvent.LIST, JSON.parse(body))
    },
    onOpen: ({ path }) => this.#connected(path),
  }

  #connected(path: string): void {
    this.#listing = false
    this.#emit(WatchEvent.CONNECT, path)
    this.#failures = 0
    this.#emit(WatchEvent.INC_RESYNC_FAILURE_COUNT, 0)
    void this.#callbacks?.tried().then(() => this.#started.resolve(this.#controller))
  }

  /** What an event means to the callback, which hears nothing of an object while it fails its kind's check. */
  #changeFor(event: Event<KubeObject>): Change | undefined {
    if (!("object" in event) || event._tag === "Invalid") return undefined
    const key = ObjectRef.key(event.object.metadata)
    const last = this.#delivered.get(key)
    if (event._tag === "Deleted") {
      this.#delivered.delete(key)
      return last && { ...last, object: event.partial ? last.object : event.object, phase: WatchPhase.Deleted }
    }
    const { object } = event
    const change = {
      key,
      uid: object.metadata.uid ?? key,
      object,
      phase: last ? WatchPhase.Modified : WatchPhase.Added,
    }
    this.#delivered.set(key, change)
    return change
  }

  async #handle(event: Event<KubeObject>): Promise<void> {
    const retryAfter = this.#listing ? this.#resyncDelay : millis(this.#cfg.relistIntervalSec ?? 600, 50)
    const change = this.#changeFor(event)
    if (change !== undefined) {
      if (this.#listing) this.#emit(WatchEvent.CACHE_MISS, this.#startedAt)
      await this.#callbacks?.deliver(change, retryAfter)
    }
    if (event._tag === "Invalid") this.#report(WatchEvent.DATA_ERROR, new K8sError(event.error))
    if (event._tag !== "Reconnecting" || event.error === undefined) return
    if (event.error.reason._tag === "Gone") this.#emit(WatchEvent.OLD_RESOURCE_VERSION, this.#resourceVersion)
    // The verb backs off by itself, but so briefly at first that `resyncFailureMax` would not outlast a restart.
    else await this.#recover(new K8sError(event.error), this.#failures === 0 ? 0 : this.#resyncDelay)
  }

  async #invoke({ object, phase }: Change): Promise<boolean> {
    try {
      await this.#callback(object, phase)
    } catch (error) {
      this.#report(WatchEvent.DATA_ERROR, error)
      return false
    }
    this.#emit(WatchEvent.DATA, object, phase)
    return true
  }

  /** Reports a failure, and then gives up or pauses. */
  async #recover(error: K8sError, pause: number): Promise<void> {
    const { signal } = this.#controller
    const { resyncFailureMax = Infinity } = this.#cfg
    if (this.#isListRequest) this.#emit(WatchEvent.LIST_ERROR, error)
    const name = error.status === undefined ? WatchEvent.NETWORK_ERROR : WatchEvent.WATCH_ERROR
    if (this.#failures === 0) this.#report(name, error)
    else this.#emit(name, error)
    this.#started.resolve(this.#controller)
    // Even a pause of nothing lets the caller of `start` add listeners first.
    await sleep(pause, undefined, { signal }).catch(() => undefined)
    if (signal.aborted) return
    if (this.#failures >= resyncFailureMax) {
      const message = `Retry limit (${resyncFailureMax}) exceeded, giving up`
      this.#report(WatchEvent.GIVE_UP, new Error(message, { cause: error }))
      return this.close()
    }
    this.#emit(WatchEvent.INC_RESYNC_FAILURE_COUNT, ++this.#failures)
    this.#emit(WatchEvent.RECONNECT, this.#failures)
  }

  /** An error that nobody listens for goes to stderr: a watch that fails in silence looks like a quiet one. */
  #report(name: WatchEvent, error: unknown): void {
    if (this.events.listenerCount(name) > 0) this.#emit(name, error)
    else console.warn(`Warning: ${name} in a watch: ${error instanceof Error ? error.message : String(error)}`)
  }

  /** What a listener throws is an uncaught exception, as with any emitter, and not a failure of the watch. */
  #emit(name: WatchEvent, ...args: Array<unknown>): void {
    try {
      this.events.emit(name, ...args)
    } catch (error) {
      process.nextTick(() => {
        throw error
      })
    }
  }
}
