import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type * as Stream from "effect/Stream"
import type { Cluster } from "../builtin/Rules.ts"
import { notFound } from "../Failure.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import type { Store } from "../store/Store.ts"
import type { Body } from "./body.ts"

/** Where in one mock something happens, and when. An absent part of the path is `""`. */
export interface Place {
  readonly store: Store
  /** As `2026-01-02T03:04:05Z`. */
  readonly now: string
  readonly resource: Resource
  readonly namespace: string
  readonly name: string
  readonly subresource: string
}

/** What a request says, apart from its method and path. */
export interface Message {
  /** The values of a query parameter. */
  readonly query: (name: string) => ReadonlyArray<string>
  /** A header, or `""`. */
  readonly header: (name: string) => string
  readonly body: Body
  /** What goes in the answer's Warning header, whether it succeeds or not. */
  readonly warnings: Array<string>
}

/** A request for a resource. */
export interface Call extends Place, Message {}

/** An answer. A `stream` is opened in the scope of the request. */
export type Reply = { readonly code: number; readonly contentType?: string } & (
  | { readonly json: unknown }
  | { readonly text: string }
  | { readonly stream: Effect.Effect<Stream.Stream<Uint8Array>, never, Scope.Scope> }
)

/** Answers a call, or throws a `Failure`. */
export type Handler = (call: Call) => Reply

/** The handler of each verb, under the name that discovery has for it. */
export type Handlers = Readonly<Record<string, Handler>>

/** The object at a place, if there is one. */
export const find = ({ store, resource, namespace, name }: Place): Item | undefined => {
  const entry = store.get(resource.storage, namespace, name)
  return entry && resource.fromStored(entry.object)
}

/** The object at a place, which must be there. */
export const fetch = (place: Place): Item => {
  const object = find(place)
  if (object === undefined) throw notFound(place.resource, place.name)
  return object
}

/** What the rules of a kind may know. */
export const clusterOf = ({ store, now }: Pick<Place, "store" | "now">, dryRun = false): Cluster => ({
  now,
  dryRun,
  list: (resource, namespace = "") => store.list(resource, namespace).map(({ object }) => object),
  isClaimed: (claim) => store.isClaimed(claim),
})
