import { Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { leastRules } from "./leastRules.ts"
import { matches, problemWithFilter, type RecordedRequest, type RequestFilter } from "./requests.ts"

/** Keeps the requests that pass its middleware. */
export interface Recorder {
  /** Inside `retry` it sees each attempt; outside, each call. */
  readonly middleware: Middleware
  /** The requests so far, in the order that they began. */
  readonly requests: (filter?: RequestFilter) => Array<RecordedRequest>
  /** Forgets the requests so far, such as those of a test's set-up. */
  readonly clear: () => void
}

/** The body as it was when sent, whatever its owner does to it later. */
const snapshot = (body: unknown): unknown =>
  Result.getOrElse(
    Result.try(() => structuredClone(body)),
    () => body,
  )

/** Makes recorders. */
export const Recorder = {
  /** A recorder that has seen nothing yet. */
  make: (): Recorder => {
    let records: Array<RecordedRequest> = []
    return {
      middleware: Middleware.make((request, next) =>
        Effect.suspend(() => {
          const record = { ...request, body: snapshot(request.body), code: undefined, error: undefined }
          records.push(record)
          return next(request).pipe(
            Effect.tap(({ code }) => Effect.sync(() => Object.assign(record, { code }))),
            Effect.tapError((error) => Effect.sync(() => Object.assign(record, { code: error.code, error }))),
          )
        }),
      ),
      requests: (filter = {}) => {
        const problem = problemWithFilter(filter)
        if (problem) throw new TypeError(`recorder.requests: ${problem}`)
        return records.filter((record) => matches(filter, record))
      },
      clear: () => void (records = []),
    }
  },
  /** The least RBAC rules that allow these requests, such as a recorder's `requests()`. */
  leastRules,
}
