import type { KubeRequest, TransportService } from "@kubeverb/core"
import { type HintedRequest, isIdentityHeader, takingTargets, withPath } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Caches } from "./Caches.ts"
import { infoOf, type Observer, type Send } from "./Call.ts"
import { bodyOf } from "./preconditions.ts"
import { get, list } from "./reads.ts"
import { write } from "./writes.ts"

/** Set by `uncached`. */
export const IsUncached: Context.Reference<boolean> = Context.Reference("@kubeverb/operator/IsUncached", {
  defaultValue: () => false,
})

/** Any other subresource, such as `log` or `proxy`, is not the object. */
const readableSubresources = new Set([undefined, "status", "scale"])

/** A middleware may have added others, which the verb did not have in mind. */
const readParameters = new Set(["labelSelector", "fieldSelector", "limit"])

export const isDryRun = (request: KubeRequest): boolean => {
  // Once a DELETE has a body, the server ignores its query.
  const hasOptions = request.method === "DELETE" && request.body !== undefined
  const dryRun = hasOptions ? (bodyOf(request) as { dryRun?: ReadonlyArray<string> })?.dryRun : request.query["dryRun"]
  return Boolean(dryRun?.length)
}

/** The cache was filled with the operator's rights, which another user may not have. */
const isAsAnother = ({ headers }: KubeRequest): boolean => Object.keys(headers).some(isIdentityHeader)

/** A transport's `send` with the cache in front. Requests for what is not watched go straight through. */
export const cachedSend = (all: Caches, server: TransportService, observer?: Observer): Send =>
  takingTargets((request: HintedRequest) =>
    Effect.withFiber((fiber) => {
      const info = infoOf(request)
      const resource = info && all.resourceOf(info)
      const caches = resource?.cachesFor(info?.namespace) ?? []
      if (info === undefined || resource === undefined || caches.length === 0) return server.send(withPath(request))
      const { verb, namespace, name, subresource } = info
      const isPlainRead = !subresource && Object.keys(request.query).every((each) => readParameters.has(each))
      const isCacheable =
        (request.method !== "GET" || isPlainRead) && !fiber.getRef(IsUncached) && !isAsAnother(request)
      const intent = isCacheable ? request.cacheable : undefined
      const call = { request, info, intent, all, resource, caches, server, observer }
      if (request.method !== "GET") {
        const isWrite = verb !== "" && verb !== "get" && verb !== "list" && subresource !== "proxy"
        return isWrite && !isDryRun(request) ? write(call) : server.send(withPath(request))
      }
      if (verb === "watch" || !readableSubresources.has(subresource)) return server.send(withPath(request))
      return name === undefined ? list(call) : get(call, { namespace, name })
    }),
  )
