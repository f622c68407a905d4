import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { User } from "../auth/User.ts"
import type { Cluster } from "../builtin/Rules.ts"
import { notFound } from "../Failure.ts"
import type { Upgrade } from "../pods/socket.ts"
import { randomInt } from "../random.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import type { Server } from "../Server.ts"
import type { Store } from "../store/Store.ts"
import type { Task } from "../Task.ts"
import type { Body } from "./body.ts"
import type { MockResponse, Received } from "./MockRequest.ts"

/** In which mock a request is made, when, and by whom. */
export interface RequestContext {
  readonly server: Server
  /** The server's store. */
  readonly store: Store
  /** When the request arrived, as `2026-01-02T03:04:05Z`. */
  readonly now: string
  readonly user: User
}

/** The object or the collection that a request is for. An absent part of the path is `""`. */
export interface Target extends RequestContext {
  readonly resource: Resource
  readonly namespace: string
  readonly name: string
  readonly subresource: string
}

/** What a request says, apart from its target. */
export interface Message {
  readonly request: Received
  /** Whether it asks for a WebSocket. */
  readonly isUpgrade: boolean
  /** The values of a query parameter. */
  readonly query: (name: string) => ReadonlyArray<string>
  /** A header, or `""`. */
  readonly header: (name: string) => string
  readonly body: Body
  /** What goes in the response's Warning header, whether it succeeds or not. */
  readonly warnings: Array<string>
}

/** A request for a resource. */
export interface Call extends Target, Message {}

/** A response. A `response` or a `socket` is opened in the scope of the request. */
export type Reply =
  | { readonly code: number; readonly contentType?: string; readonly json: unknown }
  | { readonly code: number; readonly contentType?: string; readonly text: string }
  | { readonly response: Effect.Effect<MockResponse, never, Scope.Scope> }
  | { readonly upgrade: Upgrade }

/** The response to a POST that acts on an object and has nothing to show for it. */
export const created: Reply = {
  code: 201,
  json: { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", code: 201 },
}

/** Responds to a call, or throws a `Failure`. One that may have to wait is a generator. */
export type Handler = (call: Call) => Task<Reply> | Reply

/** The handler of each verb, under the name that discovery has for it. */
export type Handlers = Readonly<Record<string, Handler>>

/** A stored object, in the version of the target. */
export function* fromStored(target: Target, stored: Item): Task<Item> {
  const [object] = yield* target.resource.fromStored([stored])
  return object as Item
}

/** The target object, if there is one. */
export function* find(target: Target): Task<Item | undefined> {
  const entry = target.store.get(target.resource.storage, target.namespace, target.name)
  return entry && (yield* fromStored(target, entry.object))
}

/** The target object, which must be there. */
export function* fetch(target: Target): Task<Item> {
  const object = yield* find(target)
  if (object === undefined) throw notFound(target.resource, target.name)
  return object
}

/** What the rules of a kind may know. */
export const clusterOf = ({ server, store, now, user }: RequestContext, dryRun = false): Cluster => ({
  now,
  user,
  dryRun,
  list: (resource, namespace) => store.objects(resource, namespace),
  serviceRange: server.serviceRange,
  isClaimed: (claim) => store.isClaimed(claim),
  randomInt: (size) => randomInt(server.random, size),
})
