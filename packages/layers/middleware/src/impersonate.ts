import { Impersonation, KubeError, KubeRequest, type Middleware } from "@kubeverb/core"
import { isImpersonationHeader } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { makePlain, refuseAll } from "./internal/make.ts"

/** Makes every request as another user. One that already impersonates someone is refused: two identities never mix. */
export const impersonate = (identity: Impersonation.Identity): Middleware => {
  const headers = Impersonation.toHeaders(identity)
  if (Result.isFailure(headers)) return refuseAll(`impersonate ${headers.failure}`)
  const asUser = KubeRequest.setHeaders(headers.success)
  return makePlain((request, next) =>
    Object.keys(request.headers).some(isImpersonationHeader)
      ? Effect.fail(
          KubeError.invalid(request, `it impersonates someone already, so it cannot go as "${identity.user}"`),
        )
      : next(asUser(request)),
  )
}
