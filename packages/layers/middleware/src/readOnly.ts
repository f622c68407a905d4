import { KubeError, type Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { makePlain } from "./internal/make.ts"
import { requestTypeOf } from "./internal/requests.ts"

/**
 * Refuses every write, exec, attach and port-forward with `InvalidRequest`, before it is sent. Access and token reviews
 * pass: they are POSTs, but store nothing.
 */
export const readOnly = (): Middleware =>
  makePlain((request, next) => {
    const type = requestTypeOf(request)
    return type === "read" || type === "review"
      ? next(request)
      : Effect.fail(KubeError.invalid(request, "refused by readOnly: it could change the cluster"))
  })
