import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import * as Check from "./Check.ts"
import { address, refuse } from "./internal/address.ts"
import { checkError, decodeError, decodeJson } from "./internal/decode.ts"
import { isRecord, show } from "./internal/json.ts"
import { kindProblem, objectProblem, segmentProblem } from "./internal/names.ts"
import { ParsedResponse } from "./internal/ParsedResponse.ts"
import { type Preconditions, sendConditionally } from "./internal/preconditions.ts"
import type { Kind } from "./Kind.ts"
import { KubeError } from "./KubeError.ts"
import * as KubeRequest from "./KubeRequest.ts"
import type { KubeResponse } from "./KubeResponse.ts"
import type { Input, KubeObject } from "./objects.ts"
import { FieldManager } from "./references.ts"
import * as Selector from "./Selector.ts"
import { type SocketResponse, type StreamResponse, Transport } from "./Transport.ts"

export type { Preconditions }

/** What a verb returns: an Effect that needs only a `Transport`. */
export type Verb<A> = Effect.Effect<A, KubeError, Transport>

/** A whole response, with the request that it is for. */
export interface Response extends KubeResponse {
  readonly request: KubeRequest.KubeRequest
}

/** The option that every verb takes. */
export interface Options {
  /** By default the object's own, else the transport's. A kind with no namespaces ignores it. */
  readonly namespace?: string | undefined
}

/** The options that every write takes. */
export interface WriteOptions extends Options {
  /** Has the server check the write, but store nothing. */
  readonly dryRun?: boolean | undefined
  /** Who owns the fields that are written. By default the program's `FieldManager`. */
  readonly fieldManager?: string | undefined
}

/** What the server does about an unknown or repeated field. */
export type FieldValidation = "Strict" | "Warn" | "Ignore"

/** Which objects of a kind. */
export interface CollectionOptions extends Options {
  readonly allNamespaces?: boolean | undefined
  readonly labels?: Selector.Labels | undefined
  readonly fields?: Selector.Fields | undefined
}

interface SubresourceOptions extends Options {
  readonly subresource?: string | undefined
}

/** A GET of one object. A missing or malformed name is refused, so this never addresses a collection. */
export const request = (
  verb: string,
  kind: Kind,
  place: SubresourceOptions & { readonly name: string },
): Verb<KubeRequest.KubeRequest> => {
  const problem = kindProblem(kind) ?? segmentProblem("the name", place?.name)
  if (problem !== undefined) return refuse(verb, kind, problem)
  return address(verb, kind, { name: place.name, namespace: place.namespace, subresource: place.subresource })
}

/** A GET of the object that `object` names. It is refused if it contradicts `kind` or `options.namespace`. */
export const requestFor = <T extends KubeObject>(
  verb: string,
  kind: Kind<T>,
  object: Input<KubeObject>,
  options?: SubresourceOptions,
): Verb<KubeRequest.KubeRequest> => {
  const problem =
    kindProblem(kind) ??
    objectProblem(kind, object, options?.namespace) ??
    segmentProblem("metadata.name", object.metadata?.name)
  if (problem !== undefined) return refuse(verb, kind, problem)
  const namespace = object.metadata?.namespace || options?.namespace
  return address(verb, kind, { name: object.metadata?.name, namespace, subresource: options?.subresource })
}

/** A GET of a collection. An empty selector is left out of the query, and matches everything. */
export const collection = (verb: string, kind: Kind, options?: CollectionOptions): Verb<KubeRequest.KubeRequest> => {
  const { namespace, allNamespaces, labels = "", fields = "" } = options ?? {}
  const both = allNamespaces === true && namespace !== undefined
  const problem =
    kindProblem(kind) ??
    (both
      ? "give a namespace or allNamespaces, not both"
      : Check.firstProblem(Check.flag("allNamespaces", allNamespaces)))
  if (problem !== undefined) return refuse(verb, kind, problem)
  return Result.match(Result.all([Selector.labels(labels), Selector.fields(fields)]), {
    onFailure: (problem) => refuse(verb, kind, problem),
    onSuccess: ([byLabel, byField]) =>
      Effect.map(
        address(verb, kind, { namespace, allNamespaces }),
        KubeRequest.setQuery({ labelSelector: byLabel || undefined, fieldSelector: byField || undefined }),
      ),
  })
}

/** A GET of the collection that `object` would be created in. It is checked as in `requestFor`, but needs no name. */
export const collectionFor = <T extends KubeObject>(
  verb: string,
  kind: Kind<T>,
  object: Input<KubeObject>,
  options?: Options,
): Verb<KubeRequest.KubeRequest> => {
  const problem = kindProblem(kind) ?? objectProblem(kind, object, options?.namespace)
  if (problem !== undefined) return refuse(verb, kind, problem)
  return address(verb, kind, { namespace: object.metadata?.namespace || options?.namespace })
}

/** What is wrong with the options that every write takes, or with `force`, if anything. */
export const writeProblem = (
  options: WriteOptions & { readonly force?: boolean | undefined } = {},
): string | undefined =>
  typeof (options.fieldManager ?? "") === "string"
    ? Check.firstProblem(Check.flag("dryRun", options.dryRun), Check.flag("force", options.force))
    : `fieldManager must be a string, but is ${show(options.fieldManager)}`

/** A step that refuses the request with `InvalidRequest` if there is a problem, such as one from `Check`. */
export const refuseIf =
  (problem: string | undefined) =>
  (request: KubeRequest.KubeRequest): Effect.Effect<KubeRequest.KubeRequest, KubeError> =>
    problem === undefined ? Effect.succeed(request) : Effect.fail(KubeError.invalid(request, problem))

/**
 * Adds a write's field manager, dry run and field validation (by default strict) to the query, or refuses the request
 * if there is a `writeProblem`. Not for a DELETE.
 */
export const writeOptions =
  (options: WriteOptions & { readonly fieldValidation?: FieldValidation | undefined } = {}) =>
  (request: KubeRequest.KubeRequest): Effect.Effect<KubeRequest.KubeRequest, KubeError> =>
    FieldManager.use((fieldManager) => {
      const query = KubeRequest.setQuery({
        fieldManager: options.fieldManager ?? fieldManager,
        fieldValidation: options.fieldValidation ?? "Strict",
        dryRun: options.dryRun ? "All" : undefined,
      })
      return refuseIf(writeProblem(options))(query(request))
    })

/** Sends a request and gets its whole response. */
export const send = (request: KubeRequest.KubeRequest): Verb<Response> =>
  Transport.use((transport) =>
    Effect.map(transport.send(request.mode === "send" ? request : { ...request, mode: "send" }), (response) =>
      response instanceof ParsedResponse
        ? response.withRequest(request)
        : { code: response.code, headers: response.headers, body: response.body, request },
    ),
  )

/**
 * As `send`, for a PUT or a PATCH with a body of plain data that must fail with `Conflict` unless the preconditions
 * hold. For a patch of a subresource, a `uid` costs a read first.
 */
export const sendIf =
  (preconditions: Preconditions) =>
  (request: KubeRequest.KubeRequest): Verb<Response> =>
    sendConditionally(request, preconditions, send)

/** Sends a request and gets its response as a stream, which lasts as long as the scope. */
export const stream = (
  request: KubeRequest.KubeRequest,
): Effect.Effect<StreamResponse, KubeError, Transport | Scope.Scope> =>
  Transport.use((transport) => transport.stream({ ...request, mode: "stream" }))

/** Opens a WebSocket, which lasts as long as the scope. */
export const connect = (
  request: KubeRequest.KubeRequest,
): Effect.Effect<SocketResponse, KubeError, Transport | Scope.Scope> =>
  Transport.use((transport) => transport.connect({ ...request, mode: "connect" }))

/** Reads a response as JSON. */
export const json = (response: Response): Effect.Effect<unknown, KubeError> => decodeJson(response.request, response)

const mismatch = (kind: Kind, value: unknown): string | undefined => {
  if (!isRecord(value) || !isRecord(value["metadata"])) return `expected a ${kind.kind}, but got JSON with no metadata`
  if (value["kind"] !== kind.kind) return `expected a ${kind.kind}, but got the kind ${show(value["kind"])}`
  return undefined
}

/** Reads a response as an object of the kind: the server's JSON, checked but not changed. */
export const decode =
  <T extends KubeObject>(kind: Kind<T>) =>
  (response: Response): Effect.Effect<T, KubeError> =>
    Effect.flatMap(decodeJson(response.request, response, kind), (value) => {
      const problem = mismatch(kind, value)
      if (problem !== undefined) return Effect.fail(decodeError(response.request, response, problem))
      const invalid = kind.check?.(value as T)
      return invalid === undefined
        ? Effect.succeed(value as T)
        : Effect.fail(checkError(response.request, response, value as T, invalid))
    })
