import * as Arr from "effect/Array"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { type Errors, forbidden } from "../builtin/FieldError.ts"
import { expired, failureOf } from "../Failure.ts"
import * as limits from "../limits.ts"
import { type Call, fromStored, type Handler } from "../request/Call.ts"
import { flag, integer, refuseOptions, text } from "../request/options.ts"
import { formOf } from "../request/present.ts"
import { selectorOf } from "../request/selector.ts"
import type { Item } from "../resources/Resource.ts"
import { responseJson } from "../responseJson.ts"
import { type Change, type Entry, isIn } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import { revisionOf } from "./list.ts"

interface WatchEvent {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK" | "ERROR"
  readonly object: unknown
}

const encoder = new TextEncoder()
const encodeLine = ({ type, object }: WatchEvent): Uint8Array =>
  encoder.encode(`{"type":"${type}","object":${responseJson(object)}}\n`)
const defaultTimeoutSeconds = 1800

function* checkOptions(call: Call): Errors {
  const field = "resourceVersionMatch"
  const match = text(call, "resourceVersionMatch")
  const isStreamingList = flag(call, "sendInitialEvents") !== undefined
  if (isStreamingList && match !== "NotOlderThan") {
    yield forbidden(field, `sendInitialEvents requires setting ${field} to NotOlderThan`)
  }
  if (match && !isStreamingList)
    yield forbidden(field, `${field} is forbidden for watch unless sendInitialEvents is provided`)
}

/** What a watch has yet to send: a change as it is stored, or an event that needs no conversion. */
type Pending = Omit<Change, "entry"> | WatchEvent

const errorEvent = (thrown: unknown): WatchEvent => ({ type: "ERROR", object: failureOf(thrown).status })

/**
 * Turns what is pending into events, as the client reads them. An object that enters or leaves the watch's selectors
 * is added or deleted.
 */
const eventsOf = (call: Call): ((pending: ReadonlyArray<Pending>) => Task<Array<WatchEvent>>) => {
  const form = formOf(call)
  const selects = selectorOf(call)
  function* selected(entry: Entry | undefined): Task<Item | undefined> {
    const object = entry && (yield* fromStored(call, entry.object))
    return object && selects(object) ? object : undefined
  }
  function* eventOf({ revision, before, after }: Omit<Change, "entry">): Task<WatchEvent | undefined> {
    const was = yield* selected(before)
    const is = yield* selected(after)
    if (is) return { type: was ? "MODIFIED" : "ADDED", object: form.one(call, is) }
    const last = was && { ...was, metadata: { ...was.metadata, resourceVersion: String(revision) } }
    return last && { type: "DELETED", object: form.one(call, last) }
  }
  return function* (pending) {
    const events: Array<WatchEvent> = []
    try {
      for (const each of pending) {
        const event = "type" in each ? each : yield* eventOf(each)
        if (event) events.push(event)
      }
    } catch (thrown) {
      events.push(errorEvent(thrown))
    }
    return events
  }
}

const bookmark = (call: Call, annotations?: Record<string, string>): WatchEvent => {
  const { apiVersion, kind, encode } = call.resource
  const metadata = { resourceVersion: String(call.store.revision), annotations }
  return { type: "BOOKMARK", object: formOf(call).one(call, encode({ apiVersion, kind, metadata })) }
}

/** Fills the queue with what is past, and then with each change, until what it returns is called. */
const subscribe = (call: Call, from: number, queue: Queue.Queue<Pending, Cause.Done>): (() => void) => {
  const { store, resource, namespace } = call
  const initial = flag(call, "sendInitialEvents")
  const send = (pending: Pending): void => void Queue.offerUnsafe(queue, pending)
  const close = (): void => void Queue.endUnsafe(queue)
  const isWanted = ({ revision, entry }: Change): boolean => revision > from && isIn(namespace, entry)

  const collection = store.collection(resource.storage)
  if (initial ?? from === 0) {
    const present = collection.snapshot(namespace, store.revision) ?? []
    for (const [, after] of present) send({ revision: 0, before: undefined, after })
    if (initial && flag(call, "allowWatchBookmarks")) send(bookmark(call, { "k8s.io/initial-events-end": "true" }))
  } else if (from >= collection.horizon && from > 0) collection.since(from).filter(isWanted).forEach(send)
  else if (from > 0) send(errorEvent(expired(`too old resource version: ${from} (${collection.horizon})`)))

  const maxSize = Queue.sizeUnsafe(queue) + limits.backlog
  const changed = (change: Change): void => {
    if (Queue.sizeUnsafe(queue) >= maxSize) close()
    else if (isWanted(change)) send(change)
  }
  return store.listen(resource.storage, { changed, close })
}

/** GET of a collection with `watch`. */
export const watch: Handler = (call) => {
  refuseOptions("ListOptions", checkOptions(call))
  const toEvents = eventsOf(call)
  const from = revisionOf(call)
  const timeoutSeconds = integer(call, "timeoutSeconds") || defaultTimeoutSeconds
  const bookmarks = flag(call, "allowWatchBookmarks")

  const response = Effect.gen(function* () {
    const queue = yield* Queue.unbounded<Pending, Cause.Done>()
    yield* Effect.acquireRelease(
      Effect.sync(() => subscribe(call, from, queue)),
      (stop) => Effect.andThen(Effect.sync(stop), Queue.end(queue)),
    )
    const mark = Effect.sync(() => bookmarks && call.store.revision >= from && Queue.offerUnsafe(queue, bookmark(call)))
    const timers = Effect.gen(function* () {
      for (let left = timeoutSeconds; left > 0; left -= 60) yield* Effect.delay(mark, Math.min(left, 60) * 1000)
      yield* Queue.end(queue)
    })
    yield* Effect.forkScoped(timers, { startImmediately: true })
    // The client reads the stream, but a conversion runs with the server's clock.
    const clock = yield* Clock.Clock
    let hasFailed = false
    const nextLines = Effect.gen(function* () {
      while (!hasFailed) {
        const events = yield* toEvents(yield* Queue.takeAll(queue))
        const error = events.findIndex(({ type }) => type === "ERROR")
        hasFailed = error >= 0
        const lines = (hasFailed ? events.slice(0, error + 1) : events).map(encodeLine)
        if (Arr.isArrayNonEmpty(lines)) return lines
      }
      return yield* Cause.done()
    })
    const body = Stream.fromPull(Effect.succeed(Effect.provideService(nextLines, Clock.Clock, clock)))
    return { code: 200, headers: { "content-type": "application/json" }, body }
  })
  return { response }
}
