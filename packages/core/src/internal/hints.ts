// What kinds and requests tell kubeverb's own packages, beyond their public types.
import type { Redacted } from "effect/Redacted"
import type { Descriptor } from "../Kind.ts"
import { type KubeRequest, type Parameters, setHeaders, type Transform } from "../KubeRequest.ts"

/** The form in which a cache would have to hold the objects. */
export type Cacheable = "object" | "metadata"

export interface HintedRequest extends KubeRequest {
  /** A cache may respond: to a read with what it holds, and to a write that would change nothing. */
  readonly cacheable?: Cacheable | undefined
  /** The verb starts over on a `Conflict`, so this write is safe to send twice although it has a resourceVersion. */
  readonly retriesConflicts?: boolean | undefined
  /** It asks what the server serves, so a 404 is no failure, and `resolve` may be waiting for it. */
  readonly isDiscovery?: boolean | undefined
  /** The only identity headers to send, whatever a middleware or a transport would add. */
  readonly identity?: Redacted<Parameters> | undefined
}

export interface HintedKind extends Descriptor {
  readonly metadataOnly?: boolean | undefined
  readonly cacheable?: boolean | undefined
  /** Takes the place of `JSON.parse` for a response that holds an object or a list of this kind. */
  readonly parse?: ((body: string) => unknown) | undefined
}

/** The same kind, but the verbs that return its objects read their responses with `parse`. */
export const withParser = <K extends Descriptor>(kind: K, parse: (body: string) => unknown): K => ({ ...kind, parse })

/** The same kind, but a cache may respond to the requests that are built for it. What is no kind is left to be refused. */
export const cacheable = <K extends Descriptor>(kind: K): K =>
  typeof kind?.kind === "string" ? { ...kind, cacheable: true } : kind

/** Whether reads and watches of this kind ask for metadata alone. See `metadataOnly` in `@kubeverb/crud`. */
export const isMetadataOnly = (kind: HintedKind): boolean => kind?.metadataOnly === true

/** Asks for metadata alone. A watch takes `"object"`. An aggregated server may still send whole objects. */
export const acceptMetadata = (form: "object" | "list"): Transform => {
  const kind = form === "list" ? "PartialObjectMetadataList" : "PartialObjectMetadata"
  const accept = setHeaders({ accept: `application/json;as=${kind};g=meta.k8s.io;v=v1,application/json` })
  return (request: HintedRequest) =>
    request.cacheable ? { ...accept(request), cacheable: "metadata" } : accept(request)
}

/** Asks for metadata alone if the kind says so. */
export const acceptFor =
  (kind: HintedKind, form: "object" | "list"): Transform =>
  (request) =>
    isMetadataOnly(kind) ? acceptMetadata(form)(request) : request
