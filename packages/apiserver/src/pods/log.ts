import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { badRequest, noMethod } from "../Failure.ts"
import type { Call } from "../request/Call.ts"
import type { MockResponse } from "../request/MockRequest.ts"
import { flag, integer } from "../request/options.ts"
import { behaviorOf, containerOf, fetchPod } from "./lookUp.ts"
import { runHandler } from "./runHandler.ts"

const excerpt = (log: string, tail: number | undefined, stamp: string): string => {
  const lines = log.match(/[^\n]*\n|[^\n]+/g) ?? []
  return lines
    .slice(tail === undefined ? 0 : Math.max(0, lines.length - tail))
    .map((line) => stamp + line)
    .join("")
}

/** GET of a Pod's `/log`. */
export const log = (call: Call): Effect.Effect<MockResponse, string> => {
  if (call.request.method !== "GET") throw noMethod()
  const tail = integer(call, "tailLines")
  const pod = fetchPod(call, call.name)
  const container = containerOf(call, pod)
  const logs = behaviorOf(call, pod, "logs")
  const previous = flag(call, "previous") ?? false
  if (previous && typeof logs === "string") {
    throw badRequest(`previous terminated container "${container}" in pod "${call.name}" not found`)
  }
  const request = { pod, container, previous, follow: flag(call, "follow") ?? false, query: call.request.query ?? {} }
  return Effect.gen(function* () {
    const supplied = typeof logs === "string" ? logs : yield* runHandler(() => logs(request))
    const now = new Date(yield* Clock.currentTimeMillis).toISOString().replace("Z", "000000Z")
    const head = { code: 200, headers: { "content-type": "text/plain" } }
    if (typeof supplied === "string") {
      return { ...head, body: excerpt(supplied, tail, flag(call, "timestamps") ? `${now} ` : "") }
    }
    const pieces =
      Stream.isStream(supplied) || !Predicate.hasProperty(supplied, Symbol.asyncIterator)
        ? supplied
        : Stream.orDie(Stream.fromAsyncIterable(supplied, (thrown) => thrown))
    if (!Stream.isStream(pieces)) return yield* Effect.fail("the pod's behavior returned no text or stream for its log")
    return { ...head, body: Stream.map(pieces, (piece) => Buffer.from(piece)) }
  })
}
