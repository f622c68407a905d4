import {
  KubeError,
  type KubeObject,
  type KubeRequest,
  type ObjectMeta,
  RequestInfo,
  Transport,
  type TransportService,
  Verb,
} from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Send } from "../cache/Call.ts"
import { groupResource } from "../cache/Source.ts"

/** A raw request's body may be JSON text. Anything else that is not plain data cannot be given a uid. */
const bodyOf = ({ body = {} }: KubeRequest): unknown =>
  typeof body === "string"
    ? Result.getOrUndefined(Result.try((): unknown => JSON.parse(body)))
    : body instanceof Uint8Array
      ? undefined
      : body

/** The uid and the resourceVersion that a write has already. */
const preconditionsIn = (body: object): Partial<ObjectMeta> => {
  const { metadata, preconditions } = body as Partial<Record<"metadata" | "preconditions", ObjectMeta>>
  if (!Array.isArray(body)) return metadata ?? preconditions ?? {}
  const valueAt = (path: string): string | undefined =>
    body.findLast((step) => step?.path === path && step.op !== "test")?.value
  return { uid: valueAt("/metadata/uid"), resourceVersion: valueAt("/metadata/resourceVersion") } as Partial<ObjectMeta>
}

/** A transport's `send`, but each write to `object` carries its uid, so that none lands on a successor of its name. */
export const pinUid = (transport: TransportService, resource: string, { metadata }: KubeObject): Send => {
  const { name, namespace, uid } = metadata
  const isForObject = (info: RequestInfo | undefined): info is RequestInfo =>
    info !== undefined &&
    info.name === name &&
    info.namespace === namespace &&
    groupResource(info) === resource &&
    info.subresource !== "proxy"

  return (request) => {
    if (request.method !== "PATCH" && request.method !== "PUT" && request.method !== "DELETE")
      return transport.send(request)
    const info = RequestInfo.fromRequest(request)
    const body = isForObject(info) ? bodyOf(request) : undefined
    if (!Predicate.isObjectOrArray(body)) return transport.send(request)
    const given = preconditionsIn(body)
    // A verb that reads first, as `modify` does, may have read the successor.
    if (given.uid && given.uid !== uid) {
      return Effect.fail(KubeError.uidMismatch(request))
    }
    if (request.method === "DELETE") {
      const { preconditions, dryRun, ...options } = body as {
        readonly preconditions?: { uid?: string }
        readonly dryRun?: unknown
      }
      // Once a DELETE has a body, the server ignores its query.
      const fromQuery = request.body === undefined && {
        propagationPolicy: request.query["propagationPolicy"],
        dryRun: request.query["dryRun"] && ["All"],
      }
      return transport.send({
        ...request,
        body: { ...options, dryRun, ...fromQuery, preconditions: { ...preconditions, uid } },
      })
    }
    if (given.uid && (given.resourceVersion || info?.subresource === undefined)) return transport.send(request)
    const target = request.target ?? { apiVersion: info?.apiVersion ?? "", kind: info?.plural ?? "", ...info }
    const pinned = Verb.sendIf({ uid, resourceVersion: given.resourceVersion || undefined })
    return Effect.provideService(pinned({ ...request, body, target }), Transport, transport)
  }
}
