import { KubeError, KubeRequest, type Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { makePlain } from "./internal/make.ts"
import { bodyObject, hasBody, requestTypeOf } from "./internal/requests.ts"

const inQuery = KubeRequest.setQuery({ dryRun: "All" })

const asDryRun = (request: KubeRequest): Effect.Effect<KubeRequest, KubeError> => {
  const refuse = (why: string) => Effect.fail(KubeError.invalid(request, `refused by dryRun: ${why}`))
  const type = requestTypeOf(request)
  if (type === "action") return refuse("the server has no dry run for this, and would really do it")
  if (type !== "write") return Effect.succeed(request)
  if (request.method !== "DELETE" || !hasBody(request)) return Effect.succeed(inQuery(request))
  // Once a DELETE has a body, the server ignores the query and really deletes.
  const options = bodyObject(request)
  return options === undefined
    ? refuse("the body of a DELETE must be DeleteOptions as a JSON object")
    : Effect.succeed(KubeRequest.remove({ ...options, dryRun: ["All"] })(inQuery(request)))
}

/**
 * Has the server check every write, but store nothing. What has no dry run is refused with `InvalidRequest`:
 * exec, attach, port-forward, and writes through a proxy.
 */
export const dryRun = (): Middleware => makePlain((request, next) => Effect.flatMap(asDryRun(request), next))
