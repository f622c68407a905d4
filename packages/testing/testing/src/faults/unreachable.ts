import { Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { inject, connectionError, type Options } from "./inject.ts"

/** Fails with `Unreachable` before anything is sent, as when the server is down. */
export const unreachable = (options: Options = {}): Middleware =>
  inject(options, (inner) =>
    Middleware.intercept(inner, (request) =>
      Effect.fail(connectionError(request, "the connection was refused", false)),
    ),
  )
