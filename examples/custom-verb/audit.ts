// A middleware of your own: one handler sees every request, whichever verb made it.
import { Middleware } from "@kubeverb/core"
import { Effect } from "effect"

export const audit = (write: (line: string) => void): Middleware =>
  Middleware.make((request, next) =>
    request.method === "GET"
      ? next(request)
      : Effect.tap(next(request), ({ code }) => Effect.sync(() => write(`${request.verb} ${request.path} ${code}`))),
  )
