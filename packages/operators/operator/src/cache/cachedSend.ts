import { type KubeRequest, RequestInfo, type TransportService } from "@kubeverb/core"
import { isImpersonationHeader } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import type { Observer, Send } from "./Call.ts"
import { get, list } from "./reads.ts"
import type { Sources } from "./Sources.ts"
import { write } from "./writes.ts"

/** Set by `uncached`. */
export const IsUncached: Context.Reference<boolean> = Context.Reference("@kubeverb/operator/IsUncached", {
  defaultValue: () => false,
})

/**
 * The verbs whose reads may be stale. `get` and `list` are so by design. The others read only to make a write
 * conditional, and after its conflict the cache reads from the server. Any other verb, such as `modify`, gets the truth.
 */
const cachedVerbs = new Set([
  "get",
  "list",
  "setCondition",
  "setConditions",
  "addFinalizer",
  "patchStatus",
  "applyStatus",
  "patch",
  "scale",
])

const cachedParameters = new Set(["labelSelector", "fieldSelector", "limit"])

const isDryRun = ({ query, body }: KubeRequest): boolean =>
  Boolean(query["dryRun"] ?? (body as { readonly dryRun?: unknown } | undefined)?.dryRun)

/** A transport's `send` with the cache in front. Requests for what is not watched go straight through. */
export const cachedSend =
  (cache: Sources, server: TransportService, observer?: Observer): Send =>
  (request) => {
    const info = RequestInfo.fromRequest(request)
    if (info === undefined || info.verb === "" || info.verb === "watch" || info.subresource === "proxy")
      return server.send(request)
    const { namespace, name } = info
    const sources = cache.of(info).filter((source) => namespace === undefined || source.watchesNamespace(namespace))
    const isRead = request.method === "GET" || request.method === "HEAD"
    if (sources.length === 0 || (isRead ? info.subresource !== undefined : isDryRun(request)))
      return server.send(request)

    return IsUncached.use((isUncached) => {
      // The cache was filled with the operator's rights, which another user may not have.
      const mayUseMemory = !isUncached && !Object.keys(request.headers).some(isImpersonationHeader)
      const call = { request, info, sources, server, observer }
      if (!isRead) return write(call, mayUseMemory && observer?.willBeWoken !== false)
      const isCacheable =
        mayUseMemory &&
        cachedVerbs.has(request.verb) &&
        Object.keys(request.query).every((each) => cachedParameters.has(each))
      return name === undefined ? list(call, isCacheable) : get(call, { namespace, name }, isCacheable)
    })
  }
