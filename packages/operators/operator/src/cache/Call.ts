import {
  type KubeError,
  type KubeRequest,
  type KubeResponse,
  type ObjectRef,
  RequestInfo,
  type TransportService,
} from "@kubeverb/core"
import type { Cacheable } from "@kubeverb/core/internal"
import type * as Effect from "effect/Effect"
import type { Caches } from "./Caches.ts"
import type { KindCache } from "./KindCache.ts"
import type { Query } from "./Query.ts"
import type { ResourceCache } from "./ResourceCache.ts"

export type Send = (request: KubeRequest) => Effect.Effect<KubeResponse, KubeError>

/** A change that holds nothing but a reconcile's own write: the version that it made, or the object that it deleted. */
export type OwnWrite = { readonly resource: ResourceCache; readonly key: string } & (
  | { readonly resourceVersion: string }
  | { readonly deletedUid: string }
)

/** A reconcile, as the cache sees it. */
export interface Observer {
  /** The caches that may serve its reads, so that what is cached does not depend on other controllers. */
  readonly readable: ReadonlySet<KindCache>
  /**
   * What to do with a write that would change nothing. It is skipped only if a change of the object would bring another
   * reconcile, since the cache may be behind. `"verify"` sends it, and calls `onWrongSkip` if it did change something.
   */
  readonly noOps: () => "skip" | "verify" | "send"
  readonly onSkip: (request: KubeRequest) => void
  readonly onWrongSkip: (object: ObjectRef.NamespacedName & { readonly kind: string }) => Effect.Effect<void>
  /** It is about to read or write an object, and will see every change up to this version. */
  readonly onObject: (resource: ResourceCache, key: string, resourceVersion: string | undefined) => void
  readonly onQuery: (resource: ResourceCache, query: Query, resourceVersion: string | undefined) => void
  /** It has asked to write an object. */
  readonly onWrite: (resource: ResourceCache, key: string) => void
  /** `isNameless` if only the response will say which object it wrote. */
  readonly onWriteStarted: (isNameless: boolean) => void
  readonly onWriteEnded: (own: OwnWrite | undefined) => void
}

/** A request for a resource that is watched. */
export interface Call {
  readonly request: KubeRequest
  readonly info: RequestInfo
  /** What the verb allows the cache to do. It is absent if the request must reach the server. */
  readonly intent: Cacheable | undefined
  readonly all: Caches
  readonly resource: ResourceCache
  /** The resource's caches that watch the request's namespace. There is at least one. */
  readonly caches: ReadonlyArray<KindCache>
  /** The transport below the cache. */
  readonly server: TransportService
  readonly observer: Observer | undefined
}

/** The writes that can come with a target alone. Each is for one object. */
const writeVerbs: Partial<Record<string, string>> = { PUT: "update", PATCH: "patch", DELETE: "delete" }

/** What a request addresses. A path counts over a target, since a middleware may have changed it. */
export const infoOf = (request: KubeRequest): RequestInfo | undefined => {
  const { path, target, method } = request
  if (path !== "" || target === undefined) return RequestInfo.fromRequest(request)
  const { apiVersion, plural = "", namespace, name, subresource } = target
  const verb = method === "GET" ? (name === undefined ? "list" : "get") : (writeVerbs[method] ?? "")
  return { verb, apiVersion, plural, namespace, name, subresource }
}
