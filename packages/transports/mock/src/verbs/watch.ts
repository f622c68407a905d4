import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { type Errors, forbidden } from "../builtin/FieldError.ts"
import { expired, failureOf } from "../Failure.ts"
import * as limits from "../limits.ts"
import type { Call, Handler } from "../request/Call.ts"
import { flag, integer, refuseOptions, text } from "../request/options.ts"
import { formOf } from "../request/present.ts"
import type { Item } from "../resources/Resource.ts"
import { type Change, type Entry, isIn } from "../store/Collection.ts"
import { revisionOf, selectorOf } from "./list.ts"

interface WatchEvent {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK" | "ERROR"
  readonly object: unknown
}

const encoder = new TextEncoder()
const defaultTimeoutSeconds = 1800

function* checkOptions(call: Call): Errors {
  const [field, match] = ["resourceVersionMatch", text(call, "resourceVersionMatch")]
  const isStreamingList = flag(call, "sendInitialEvents") !== undefined
  if (isStreamingList && match !== "NotOlderThan") {
    yield forbidden(field, `sendInitialEvents requires setting ${field} to NotOlderThan`)
  }
  if (match && !isStreamingList)
    yield forbidden(field, `${field} is forbidden for watch unless sendInitialEvents is provided`)
}

/** What a change is to one watch, if anything. An object that enters or leaves its selectors is added or deleted. */
const eventsOf = (call: Call): ((change: Omit<Change, "entry">) => WatchEvent | undefined) => {
  const [form, selects] = [formOf(call), selectorOf(call)]
  const visible = (entry: Entry | undefined): Item | undefined => {
    const object = entry && isIn(call.namespace, entry) ? call.resource.fromStored(entry.object) : undefined
    return object && selects(object) ? object : undefined
  }
  return ({ revision, before, after }) => {
    const [was, is] = [visible(before), visible(after)]
    if (is) return { type: was ? "MODIFIED" : "ADDED", object: form.one(call, is) }
    const last = was && { ...was, metadata: { ...was.metadata, resourceVersion: String(revision) } }
    return last && { type: "DELETED", object: form.one(call, last) }
  }
}

const bookmark = (call: Call, annotations?: Record<string, string>): WatchEvent => {
  const { apiVersion, kind, encode } = call.resource
  const metadata = { resourceVersion: String(call.store.revision), annotations }
  return { type: "BOOKMARK", object: formOf(call).one(call, encode({ apiVersion, kind, metadata })) }
}

/** GET of a collection with `watch`. */
export const watch: Handler = (call) => {
  const { store, resource } = call
  refuseOptions("ListOptions", checkOptions(call))
  const [eventOf, from] = [eventsOf(call), revisionOf(call)]
  const timeoutSeconds = integer(call, "timeoutSeconds") || defaultTimeoutSeconds
  const [initial, bookmarks] = [flag(call, "sendInitialEvents"), flag(call, "allowWatchBookmarks")]

  const open = (queue: Queue.Queue<WatchEvent, Cause.Done>): (() => void) => {
    const close = (): void => void Queue.endUnsafe(queue)
    const fail = (thrown: unknown): void => {
      Queue.offerUnsafe(queue, { type: "ERROR", object: failureOf(thrown).status })
      close()
    }
    const send = (change: Omit<Change, "entry">): void => {
      try {
        const event = eventOf(change)
        if (event) Queue.offerUnsafe(queue, event)
      } catch (thrown) {
        fail(thrown)
      }
    }
    const collection = store.collection(resource.storage)
    if (initial ?? from === 0) {
      const present = collection.snapshot(call.namespace, store.revision) ?? []
      for (const [, after] of present) send({ revision: 0, before: undefined, after })
      if (initial && bookmarks) Queue.offerUnsafe(queue, bookmark(call, { "k8s.io/initial-events-end": "true" }))
    } else if (from >= collection.horizon && from > 0) collection.since(from).forEach(send)
    else if (from > 0) fail(expired(`too old resource version: ${from} (${collection.horizon})`))

    const most = Queue.sizeUnsafe(queue) + limits.backlog
    const changed = (change: Change): void => {
      if (Queue.sizeUnsafe(queue) >= most) close()
      else if (change.revision > from) send(change)
    }
    return store.listen(resource.storage, { changed, close })
  }

  const stream = Effect.gen(function* () {
    const queue = yield* Queue.unbounded<WatchEvent, Cause.Done>()
    yield* Effect.acquireRelease(
      Effect.sync(() => open(queue)),
      (stop) => Effect.andThen(Effect.sync(stop), Queue.end(queue)),
    )
    const mark = Effect.sync(() => bookmarks && store.revision >= from && Queue.offerUnsafe(queue, bookmark(call)))
    const timers = Effect.gen(function* () {
      for (let left = timeoutSeconds; left > 0; left -= 60) yield* Effect.delay(mark, Math.min(left, 60) * 1000)
      yield* Queue.end(queue)
    })
    yield* Effect.forkScoped(timers, { startImmediately: true })
    return Stream.map(Stream.fromQueue(queue), (event) => encoder.encode(`${JSON.stringify(event)}\n`))
  })
  return { code: 200, stream }
}
