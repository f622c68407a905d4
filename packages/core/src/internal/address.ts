import * as Effect from "effect/Effect"
import type { Descriptor, Resource } from "../Kind.ts"
import { amend, KubeError, type Subject, subjectOf } from "../KubeError.ts"
import * as KubeRequest from "../KubeRequest.ts"
import { Transport, type TransportService } from "../Transport.ts"
import type { HintedKind, HintedRequest } from "./hints.ts"
import { groupVersionPath, segmentProblem } from "./names.ts"

interface Location {
  readonly name?: string | undefined
  readonly namespace?: string | undefined
  readonly allNamespaces?: boolean | undefined
  readonly subresource?: string | undefined
}

/** Fails with `InvalidRequest`, for a call that has no request yet. */
export const refuse = (verb: string, kind: Descriptor, problem: string): Effect.Effect<never, KubeError> =>
  Effect.fail(KubeError.invalid(subjectOf(verb, kind), problem))

const segment = (value: string | undefined): string => (value === undefined ? "" : `/${encodeURIComponent(value)}`)

/** The path of an object, a subresource or a collection. */
export const pathOf = ({
  apiVersion,
  namespace,
  plural,
  name,
  subresource,
}: Omit<KubeRequest.Target, "kind">): string => {
  const within = namespace === undefined ? "" : `/namespaces${segment(namespace)}`
  return groupVersionPath(apiVersion) + within + segment(plural) + segment(name) + segment(subresource)
}

type Send = TransportService["send"] & { readonly takesTargets?: true }

/**
 * Marks a cache's `send`, which needs only the target of a cacheable request, and calls `withPath` for what it passes on.
 * A middleware on top has a `send` of its own, and so always gets a path.
 */
export const takingTargets = (send: Send): Send => Object.assign(send, { takesTargets: true as const })

export const withPath = (request: KubeRequest.KubeRequest): KubeRequest.KubeRequest =>
  request.path === "" && request.target ? { ...request, path: pathOf(request.target) } : request

const requestAt = (
  verb: string,
  resource: Resource,
  location: Location,
  transport: { readonly namespace: string; readonly send: Send },
  isCacheable: boolean,
): Effect.Effect<KubeRequest.KubeRequest, KubeError> => {
  const { apiVersion, kind, plural, scope } = resource
  const { name, subresource } = location
  const inNamespace = scope === "Namespaced" && location.allNamespaces !== true
  const namespace = inNamespace ? (location.namespace ?? transport.namespace) : undefined
  const problem =
    (inNamespace ? segmentProblem("the namespace", namespace) : undefined) ??
    (subresource === undefined ? undefined : segmentProblem("the subresource", subresource))
  if (problem !== undefined) return refuse(verb, resource, problem)
  const target = { apiVersion, kind, plural, scope, namespace, name, subresource }
  const path = isCacheable && transport.send.takesTargets ? "" : pathOf(target)
  const request = KubeRequest.make({ verb, path, target })
  return Effect.succeed<HintedRequest>(isCacheable ? { ...request, cacheable: "object" } : request)
}

/** A failure of discovery, told as the failure of the verb that needed it. */
const onBehalfOf = (subject: Subject, error: KubeError): KubeError => {
  const { request, message } = KubeError.make(subject, error.reason, "")
  return amend(error, { request, message: message + error.message.replace(/^resolve \S+: /, "") })
}

/** A GET of the object or collection. The kind and the name must have been checked. */
export const address = (
  verb: string,
  kind: HintedKind,
  location: Location,
): Effect.Effect<KubeRequest.KubeRequest, KubeError, Transport> =>
  Transport.use((transport) =>
    Effect.matchEffect(transport.resolve(kind), {
      onFailure: (error) => Effect.fail(onBehalfOf(subjectOf(verb, kind, location), error)),
      // A cache holds what `JSON.parse` made of the objects.
      onSuccess: (resource) => requestAt(verb, resource, location, transport, kind.cacheable === true && !kind.parse),
    }),
  )
