import * as Effect from "effect/Effect"
import { KubeError } from "../KubeError.ts"
import * as KubeRequest from "../KubeRequest.ts"
import type { KubeResponse } from "../KubeResponse.ts"
import type { KubeObject } from "../objects.ts"
import { retryOnConflict } from "../retryOnConflict.ts"
import { decodeJson } from "./decode.ts"
import { acceptMetadata, type HintedRequest } from "./hints.ts"

/** What must hold of the stored object for a write to go through. Otherwise it fails with `Conflict`. */
export interface Preconditions {
  /** The object that is meant. One that has since been created under the same name is left alone. */
  readonly uid?: string | undefined
  /** The version that the object must still be at: optimistic concurrency. */
  readonly resourceVersion?: string | undefined
}

type Send<A, R> = (request: KubeRequest.KubeRequest) => Effect.Effect<A, KubeError, R>

/** The server reads an empty value, or a version of 0, as no precondition at all. */
export const preconditionProblem = ({ uid, resourceVersion }: Preconditions): string | undefined => {
  if (uid !== undefined && (typeof uid !== "string" || uid === "")) return "uid must be one that the server gave"
  const isVersion =
    resourceVersion === undefined || (typeof resourceVersion === "string" && /[^0]/.test(resourceVersion))
  return isVersion ? undefined : "resourceVersion must be one that the server gave"
}

/** In a JSON patch they are written into the object: a stale value is a Conflict, but a failed "test" is Invalid. */
export const withPreconditions = (request: HintedRequest, preconditions: Preconditions): KubeRequest.KubeRequest => {
  const fields = Object.entries(preconditions).filter(([, value]) => value !== undefined)
  const body = request.body as Partial<KubeObject>
  return {
    ...request,
    body: Array.isArray(body)
      ? [...body, ...fields.map(([field, value]) => ({ op: "add", path: `/metadata/${field}`, value }))]
      : { ...body, metadata: { ...body.metadata, ...Object.fromEntries(fields) } },
  }
}

/** To a patch with another uid, the server responds that the field is immutable. */
const isUidRefused = ({ reason }: KubeError): boolean =>
  reason._tag === "Invalid" && reason.causes.some(({ field }) => field === "metadata.uid")

/** The metadata of the object whose subresource is to be patched. */
const currentMetadata = <R>(
  write: HintedRequest,
  send: Send<KubeResponse, R>,
): Effect.Effect<Partial<KubeObject["metadata"]>, KubeError, R> => {
  const { verb, path, target } = write
  const object = { verb, path: path.replace(/\/[^/]+$/, ""), target: target && { ...target, subresource: undefined } }
  const read = acceptMetadata("object")({ ...KubeRequest.make(object), cacheable: write.cacheable } as HintedRequest)
  const emptyPatch = KubeRequest.mergePatch({})(KubeRequest.make({ verb, path, target, query: { dryRun: "All" } }))
  return send(read).pipe(
    // The right to patch a status does not include the right to get the object.
    Effect.catchReason("KubeError", "Forbidden", () => send(emptyPatch)),
    Effect.flatMap((response) => decodeJson(read, response)),
    Effect.map((found) => (found as Partial<KubeObject> | null)?.metadata ?? {}),
  )
}

/**
 * The status and the scale of a custom resource ignore the uid in a patch. No two objects share a resourceVersion, so
 * the patch is made conditional on a version that was read with the right uid.
 */
const patchSubresource = <A extends KubeResponse, R>(
  request: KubeRequest.KubeRequest,
  { uid, resourceVersion }: Preconditions,
  send: Send<A, R>,
): Effect.Effect<A, KubeError, R> => {
  const attempt = Effect.flatMap(currentMetadata(request, send), (current) => {
    if (current.uid !== uid) return Effect.fail(KubeError.uidMismatch(request))
    const locked = withPreconditions(request, { uid, resourceVersion: resourceVersion ?? current.resourceVersion })
    const hinted: HintedRequest = { ...locked, retriesConflicts: resourceVersion === undefined }
    return send(hinted)
  })
  return resourceVersion === undefined ? retryOnConflict(attempt) : attempt
}

/** Sends a PUT or a PATCH whose body is plain data, so that it takes effect only if the preconditions hold. */
export const sendConditionally = <A extends KubeResponse, R>(
  request: KubeRequest.KubeRequest,
  { uid, resourceVersion }: Preconditions,
  send: Send<A, R>,
): Effect.Effect<A, KubeError, R> => {
  if (uid === undefined && resourceVersion === undefined) return send(request)
  const problem = preconditionProblem({ uid, resourceVersion })
  if (problem !== undefined) return Effect.fail(KubeError.invalid(request, problem))
  if (uid !== undefined && request.method === "PATCH" && request.target?.subresource !== undefined) {
    return patchSubresource(request, { uid, resourceVersion }, send)
  }
  return Effect.catchIf(send(withPreconditions(request, { uid, resourceVersion })), isUidRefused, () =>
    KubeError.uidMismatch(request),
  )
}
