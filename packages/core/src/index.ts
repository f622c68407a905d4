import * as Kind from "./Kind.ts"
import * as KubeRequest from "./KubeRequest.ts"
import * as Middleware from "./Middleware.ts"
import type { KubeObject } from "./objects.ts"
import * as Verb from "./Verb.ts"

// Each of these four names is both a module and that module's main type.
/** A kind whose objects have the type `T`. */
type Kind<T extends KubeObject = KubeObject> = Kind.Kind<T>
/** A request, as plain immutable data. */
type KubeRequest = KubeRequest.KubeRequest
/** A function from a transport layer to a transport layer. */
type Middleware<E = never, R = never> = Middleware.Middleware<E, R>
/** What a verb gives: an Effect that needs only a `Transport`. */
type Verb<A> = Verb.Verb<A>

export { Kind, KubeRequest, Middleware, Verb }
export * as Discovery from "./Discovery.ts"
export { FieldManager } from "./FieldManager.ts"
export { type Diagnosis, KubeError, type Subject } from "./KubeError.ts"
export type * from "./objects.ts"
export type { FieldConflict, Reason } from "./Reason.ts"
export type { KubeResponse, ResponseHead, SocketResponse, StreamResponse } from "./responses.ts"
export * as Selector from "./Selector.ts"
export { type Calls, type ClusterInfo, type EncodedRequest, Transport, type TransportService } from "./Transport.ts"
