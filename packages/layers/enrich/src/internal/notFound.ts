import { type KubeError, KubeRequest, RequestInfo, Verb } from "@kubeverb/core"
import { acceptMetadata } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** What a request that got a 404 addressed. It is read from the path, since a raw request has no target. */
export interface NotFoundTarget extends RequestInfo {
  /** The kind where the request named one, else the plural. */
  readonly noun: string
}

/** Returns `undefined` for any failure but a 404, and for a path that names no resource. */
export const notFoundTarget = ({ reason, request }: KubeError): NotFoundTarget | undefined => {
  const info = reason._tag === "NotFound" ? RequestInfo.fromRequest(request) : undefined
  return info && { ...info, noun: request.target?.kind ?? info.plural }
}

/** Whether the server's 404 is for this very object. A webhook's or a subresource's can be for another. */
export const isNotFoundFor = ({ code, status }: KubeError, plural: string, name: string | undefined): boolean =>
  code === 404 && name !== undefined && status?.details?.name === name && status.details.kind === plural

/** A GET that is made to explain a failure. */
export const probe = (path: string, accept: KubeRequest.Transform): Verb<Verb.Response> =>
  Verb.send(accept(KubeRequest.make({ verb: "diagnose", path })))

/** Whether the server says that there is no such object. Fails if it says neither. */
export const isMissing = (path: string, plural: string, name: string): Verb<boolean> =>
  Effect.matchEffect(probe(path, acceptMetadata("object")), {
    onSuccess: () => Effect.succeed(false),
    onFailure: (error) => (isNotFoundFor(error, plural, name) ? Effect.succeed(true) : Effect.fail(error)),
  })
