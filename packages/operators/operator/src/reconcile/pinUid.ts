import { KubeError, type KubeObject, type KubeRequest, Transport, type TransportService, Verb } from "@kubeverb/core"
import { takingTargets } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { infoOf, type Send } from "../cache/Call.ts"
import { bodyOf, preconditionsIn } from "../cache/preconditions.ts"
import { groupResource } from "../cache/ResourceCache.ts"

const pinDelete = (request: KubeRequest, options: { readonly preconditions?: object }, uid: unknown): KubeRequest => {
  const { propagationPolicy, dryRun } = request.query
  // Once a DELETE has a body, the server ignores its query.
  const fromQuery = request.body === undefined && { propagationPolicy, dryRun: dryRun && ["All"] }
  return { ...request, body: { ...options, ...fromQuery, preconditions: { ...options.preconditions, uid } } }
}

/** The cache's `send`, but each write to `object` carries its uid, so that none lands on a successor of its name. */
export const pinUid = (cached: TransportService, resource: string, { metadata }: KubeObject): Send =>
  takingTargets((request) => {
    const { name, namespace, uid } = metadata
    const info = ["PATCH", "PUT", "DELETE"].includes(request.method) ? infoOf(request) : undefined
    if (info?.name !== name || info.namespace !== namespace || groupResource(info) !== resource)
      return cached.send(request)
    const body = info.subresource === "proxy" ? undefined : bodyOf(request)
    if (body === undefined) return cached.send(request)
    const given = preconditionsIn(body)
    // A verb that reads first, as `modify` does, may have read the successor.
    if (given.uid && given.uid !== uid) return Effect.fail(KubeError.uidMismatch(request))
    if (request.method === "DELETE") return cached.send(pinDelete(request, body, uid))
    // No two objects share a resourceVersion.
    const isPinned = given.uid
      ? given.resourceVersion || !info.subresource
      : given.resourceVersion === (metadata.resourceVersion ?? "")
    if (isPinned) return cached.send(request)
    const target = request.target ?? { kind: info.plural, ...info }
    const pinned = Verb.sendIf({ uid, resourceVersion: given.resourceVersion })
    return Effect.provideService(pinned({ ...request, body, target }), Transport, cached)
  })
