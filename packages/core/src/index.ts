import * as Kind from "./Kind.ts"
import * as KubeRequest from "./KubeRequest.ts"
import * as Middleware from "./Middleware.ts"
import * as ObjectRef from "./ObjectRef.ts"
import type { KubeObject } from "./objects.ts"
import * as Quantity from "./Quantity.ts"
import * as RequestInfo from "./RequestInfo.ts"
import * as Verb from "./Verb.ts"

// Each of these names is both a module and that module's main type.
/** A kind whose objects have the type `T`. */
type Kind<T extends KubeObject = KubeObject> = Kind.Kind<T>
/** A request, as plain immutable data. */
type KubeRequest = KubeRequest.KubeRequest
/** A function from a transport layer to a transport layer. */
type Middleware<E = never, R = never> = Middleware.Middleware<E, R>
/** Names one object. */
type ObjectRef = ObjectRef.ObjectRef
/** An amount of CPU, memory or any other resource. */
type Quantity = Quantity.Quantity
/** What a request for a resource addresses. */
type RequestInfo = RequestInfo.RequestInfo
/** What a verb returns: an Effect that needs only a `Transport`. */
type Verb<A> = Verb.Verb<A>

export { Kind, KubeRequest, Middleware, ObjectRef, Quantity, RequestInfo, Verb }

// For a user's declaration file, the compiler needs a name that leads straight to the type.
export type { KubeRequest as KubeRequestType } from "./KubeRequest.ts"
export type { ObjectRef as ObjectRefType } from "./ObjectRef.ts"

export * as Check from "./Check.ts"
export { deepCopy } from "./deepCopy.ts"
export * as Discovery from "./Discovery.ts"
export * as Impersonation from "./Impersonation.ts"
export type { EncodedRequest } from "./internal/encode.ts"
export { type Diagnosis, KubeError, type Subject } from "./KubeError.ts"
export type * from "./KubeResponse.ts"
export * as LargeIntegers from "./LargeIntegers.ts"
export * as ManagedFields from "./ManagedFields.ts"
export type * from "./objects.ts"
export type { FieldConflict, Reason } from "./Reason.ts"
export * from "./references.ts"
export { type ConflictOptions, retryOnConflict } from "./retryOnConflict.ts"
export * as Selector from "./Selector.ts"
export { TaggedError } from "./TaggedError.ts"
export * from "./Transport.ts"
export { waitForCrd } from "./waitForCrd.ts"
export type { Token } from "./internal/identity.ts"
