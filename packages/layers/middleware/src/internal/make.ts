import { KubeError, Middleware } from "@kubeverb/core"
import { eachCall, type PlainHandler } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** As `Middleware.make`, for a handler that uses no `Transport`. */
export const makePlain = (handler: PlainHandler): Middleware =>
  Middleware.wrap((inner) => Effect.succeed(eachCall(inner, handler)))

/** Takes the place of a middleware that was given a bad option, so that no request goes out without it. */
export const refuseAll = (problem: string): Middleware =>
  makePlain((request) => Effect.fail(KubeError.invalid(request, problem)))
