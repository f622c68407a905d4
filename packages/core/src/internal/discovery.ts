import * as Cache from "effect/Cache"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Descriptor, Resource } from "../Kind.ts"
import { KubeError, subjectOf } from "../KubeError.ts"
import * as KubeRequest from "../KubeRequest.ts"
import type { KubeResponse } from "../KubeResponse.ts"
import { decodeError, decodeJson } from "./decode.ts"
import type { HintedRequest } from "./hints.ts"
import { isRecord } from "./json.ts"
import { apiVersionProblem, groupVersionPath, isApiVersion } from "./names.ts"

/** A resource (`deployments`) or a subresource (`deployments/status`), as discovery lists it. */
export interface ApiResource {
  readonly name: string
  readonly kind: string
  readonly namespaced: boolean
  readonly verbs: ReadonlyArray<string>
  readonly singularName?: string
  readonly shortNames?: ReadonlyArray<string>
  readonly categories?: ReadonlyArray<string>
}

type Send = (request: KubeRequest.KubeRequest) => Effect.Effect<KubeResponse, KubeError>

/** The list in one field of a discovery document. */
export const readDiscovery = Effect.fnUntraced(function* (
  send: Send,
  path: string,
  field: string,
): Effect.fn.Return<ReadonlyArray<unknown>, KubeError> {
  const request: HintedRequest = { ...KubeRequest.make({ verb: "discover", path }), isDiscovery: true }
  const response = yield* send(request)
  const document = yield* decodeJson(request, response)
  const items: unknown = isRecord(document) && field in document ? (document[field] ?? []) : undefined
  if (Array.isArray(items) && items.every((item) => isRecord(item) && typeof item["name"] === "string")) return items
  return yield* decodeError(request, response, `expected a discovery document with ${field}`)
})

export const readResources = (send: Send, apiVersion: string): Effect.Effect<ReadonlyArray<ApiResource>, KubeError> =>
  isApiVersion(apiVersion)
    ? readDiscovery(send, groupVersionPath(apiVersion), "resources").pipe(
        Effect.map((items) => items as ReadonlyArray<ApiResource>),
        Effect.catchReason("KubeError", "NotFound", () => Effect.succeed([])),
      )
    : Effect.fail(KubeError.invalid({ verb: "discover" }, apiVersionProblem(apiVersion)))

type Served = ReadonlyArray<ApiResource>

interface Resolver<R> {
  readonly resolve: (kind: Descriptor) => Effect.Effect<Resource, KubeError, R>
  readonly forget: (apiVersion: string) => Effect.Effect<void>
}

const isResource = (kind: Descriptor): kind is Resource => kind.plural !== undefined && kind.scope !== undefined

const find = (served: Served, { apiVersion, kind }: Descriptor): Resource | undefined => {
  const candidates = served.filter((resource) => resource.kind === kind && !resource.name.includes("/"))
  // Two resources can have one kind. OpenShift's processedtemplates, beside templates, stores nothing.
  const found = candidates.find(({ verbs }) => verbs?.includes("get")) ?? candidates[0]
  return found && { apiVersion, kind, plural: found.name, scope: found.namespaced ? "Namespaced" : "Cluster" }
}

/** Asks about one group and version at a time, so that a stale group harms only its own kinds. */
export const makeResolver = Effect.fnUntraced(function* <R>(
  discover: (apiVersion: string) => Effect.Effect<Served, KubeError, R>,
): Effect.fn.Return<Resolver<R>> {
  const cache = yield* Cache.makeWith(discover, {
    capacity: 4096,
    timeToLive: (exit) => (Exit.isSuccess(exit) ? Duration.infinity : Duration.zero),
    requireServicesAt: "lookup",
  })

  const lookUp = Effect.fnUntraced(function* (kind: Descriptor) {
    const { apiVersion } = kind
    const askedBefore = yield* Cache.has(cache, apiVersion)
    let served = yield* Cache.get(cache, apiVersion)
    if (askedBefore && find(served, kind) === undefined) {
      // The kind may be newer than that response. Callers who miss together drop the same response, and share the next.
      yield* Cache.invalidateWhen(cache, apiVersion, (cached) => cached === served)
      served = yield* Cache.get(cache, apiVersion)
    }
    const resource = find(served, kind)
    if (resource !== undefined) return resource
    const detail = `the server has no kind ${kind.kind} in ${apiVersion}`
    return yield* KubeError.make(subjectOf("resolve", kind), { _tag: "UnknownKind" }, detail)
  })

  return {
    resolve: (kind) => (isResource(kind) ? Effect.succeed(kind) : lookUp(kind)),
    forget: (apiVersion) => Cache.invalidate(cache, apiVersion),
  }
})
