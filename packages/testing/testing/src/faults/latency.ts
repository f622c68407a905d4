import { Middleware } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { inject, type Options } from "./inject.ts"

/** Waits, on Effect's Clock, before it passes a request on. With `Duration.infinity` the request hangs. */
export const latency = (duration: Duration.Input, options: Options = {}): Middleware =>
  inject(options, (inner) => Middleware.intercept(inner, (request, next) => Effect.delay(next(request), duration)))
