import type { KubeError, KubeObject, KubeRequest, KubeResponse, RequestInfo, TransportService } from "@kubeverb/core"
import type * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Query } from "./Query.ts"
import type { Source } from "./Source.ts"

export type Send = (request: KubeRequest) => Effect.Effect<KubeResponse, KubeError>

/** Whoever uses the cache and wants to know what it depends on: a reconcile. */
export interface Observer {
  /** Comes back as the `writer` of a change that is the echo of this observer's write. */
  readonly id: string
  /** The sources that may answer its reads, so that what is cached does not depend on other controllers. */
  readonly readable: ReadonlySet<Source>
  /** Whether a change of what it wrote will bring another reconcile. If not, a write skipped on stale data would be lost. */
  readonly willBeWoken: boolean
  readonly onObject: (resource: string, key: string) => void
  readonly onQuery: (resource: string, query: Query) => void
}

/** A request for a resource that the cache watches. */
export interface Call {
  readonly request: KubeRequest
  readonly info: RequestInfo
  /** The resource's sources, in any version, that watch the request's namespace. */
  readonly sources: ReadonlyArray<Source>
  /** The transport below the cache. */
  readonly server: TransportService
  readonly observer: Observer | undefined
}

/** An answer from memory. It is text, so each caller parses a copy of its own. */
export const respond = (body: unknown, code: number = 200): KubeResponse => ({
  code,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
})

/** The object in an answer, if it holds one. */
export const objectIn = ({
  body,
}: KubeResponse): (KubeObject & { readonly details?: { uid?: string } }) | undefined => {
  const value = Result.getOrUndefined(Result.try((): unknown => JSON.parse(body)))
  return Predicate.isObject(value) && Predicate.isObject(value["metadata"]) ? (value as KubeObject) : undefined
}
