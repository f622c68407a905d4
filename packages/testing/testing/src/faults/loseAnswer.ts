import type { Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { matches } from "../RequestFilter.ts"
import { inject, connectionError, type Options } from "./inject.ts"

/**
 * Lets a write take effect, then fails with `Unreachable` and `mayHaveBeenSent`. Only writes are counted, and one that
 * the server refuses keeps its own error.
 */
export const loseAnswer = ({ when = {}, ...options }: Options = {}): Middleware =>
  inject(
    { ...options, when: (request) => /^(?:POST|PUT|PATCH|DELETE)$/.test(request.method) && matches(when, request) },
    (inner) => ({
      send: (request) =>
        Effect.andThen(inner.send(request), Effect.fail(connectionError(request, "the answer was lost", true))),
    }),
  )
