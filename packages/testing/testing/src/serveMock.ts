import type { serveHttps } from "@kubeverb/apiserver/internal/https"
import * as Effect from "effect/Effect"

/** Loads the server only now, so that tests which use the rest of this package do not wait for it. */
export const serveMock: typeof serveHttps = (...args) =>
  Effect.flatMap(
    Effect.promise(() => import("@kubeverb/apiserver/internal/https")),
    (loaded) => loaded.serveHttps(...args),
  )
