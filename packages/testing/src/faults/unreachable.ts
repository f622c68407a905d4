import { Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { aim, broken, type Options } from "./aim.ts"

/** Fails with `Unreachable` before anything is sent, as when the server is down. */
export const unreachable = (options: Options = {}): Middleware =>
  aim(options, (inner) =>
    Middleware.intercept(inner, (request) => Effect.fail(broken(request, "the connection was refused", false))),
  )
