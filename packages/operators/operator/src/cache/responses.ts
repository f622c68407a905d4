// Puts into the caches what the server's responses show.
import { KubeError, type KubeObject, type KubeResponse, ObjectRef } from "@kubeverb/core"
import { ParsedResponse } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Call } from "./Call.ts"
import { lastSeen } from "./keyState.ts"
import type { Sent } from "./ResourceCache.ts"

/** A Status or a list has metadata too. */
export type Body = KubeObject & {
  readonly details?: { readonly uid?: string }
  readonly items?: ReadonlyArray<KubeObject> | null
  readonly metadata: { readonly continue?: string }
}

const hasMetadata = (value: unknown): value is Body =>
  Predicate.isObject(value) && Predicate.isObject(value["metadata"])

/** Parses a response once, for the cache and for the verb. */
export const parse = (response: KubeResponse): { readonly response: KubeResponse; readonly body: Body | undefined } => {
  const body = Result.getOrUndefined(Result.try((): unknown => JSON.parse(response.body)))
  return hasMetadata(body) ? { response: new ParsedResponse(body, response), body } : { response, body: undefined }
}

/** The objects of a list, each saying what it is. */
export const itemsOf = ({ caches, info }: Call, { kind, items }: Body): Array<KubeObject> | undefined => {
  const isPartial = kind === "PartialObjectMetadataList"
  const type = isPartial
    ? { kind: "PartialObjectMetadata", apiVersion: "meta.k8s.io/v1" }
    : { kind: caches[0]?.kind.kind ?? "", apiVersion: info.apiVersion }
  const objects = items ?? []
  const isList = (isPartial || kind === `${type.kind}List`) && Array.isArray(objects) && objects.every(hasMetadata)
  return isList ? objects.map((item) => ({ ...type, ...(item as Pick<KubeObject, "metadata">) })) : undefined
}

/** Whether a body is an object of the resource, whole or as metadata, and not a Status or a Scale. */
export const isObject = ({ caches }: Call, { kind }: Body): boolean =>
  kind === caches[0]?.kind.kind || kind === "PartialObjectMetadata"

/** A request for one object, from the moment at which it is sent. */
export class ObjectExchange {
  readonly #call: Call
  readonly #sent: Sent
  /** The uid that each cache had under the name. */
  readonly #uids: ReadonlyArray<string | undefined>

  constructor(call: Call, key: string | undefined) {
    this.#call = call
    this.#sent = call.resource.send()
    this.#uids = call.caches.map((cache) => key && lastSeen(cache.stateOf(key))?.metadata.uid)
  }

  /** The response is the object, or a subresource with its version. `isLatest` unless a cache may have served it. */
  showed(body: Body, isLatest: boolean): void {
    const { resource, caches } = this.#call
    const key = ObjectRef.key(body.metadata)
    const { resourceVersion } = body.metadata
    const object = isObject(this.#call, body) ? body : undefined
    if (!resourceVersion) return resource.invalidate(body.metadata)
    if (!resource.isContinuous(this.#sent)) return this.#distrust(body.metadata, object)
    for (const cache of caches) {
      cache.observe(
        key,
        resourceVersion,
        object ? cache.represent(object) : "unknown",
        isLatest ? this.#sent.at : undefined,
      )
    }
  }

  /** The object with this uid has been deleted. With none, the server had no object of the name. */
  showedGone(name: ObjectRef.NamespacedName, uid: string | undefined): void {
    const { resource, caches } = this.#call
    const key = ObjectRef.key(name)
    if (!resource.isContinuous(this.#sent)) return this.#distrust(name, undefined)
    for (const [index, cache] of caches.entries()) {
      const before = this.#uids[index]
      // The cache has yet to hear of that object, so it may have yet to hear of earlier ones.
      if (uid !== undefined && uid !== before) cache.update(key, { _tag: "Invalidated" })
      const { ahead, watched } = cache.stateOf(key)
      const isReported = cache.holdsAll && ahead === undefined && watched?.metadata.uid !== before
      if (before !== undefined && !isReported) cache.update(key, { _tag: "Deleted", uid: before })
    }
  }

  #distrust(name: ObjectRef.NamespacedName, object: KubeObject | undefined): void {
    const { resource, caches } = this.#call
    const key = ObjectRef.key(name)
    resource.invalidate(name)
    resource.announce(key, object, caches.map((cache) => cache.stateOf(key).watched).find(Boolean))
  }
}

/** Whether the server said that the object of a request does not exist. A missing subresource gets the same 404. */
export const saysMissing = ({ info }: Call, error: unknown): boolean =>
  info.subresource === undefined && KubeError.isObjectMissing(error)
