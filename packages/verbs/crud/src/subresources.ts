import { type AnyObject, type Input, type Kind, type KubeObject, KubeRequest, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"

/** What a ServiceAccount's `token` subresource takes and returns. */
export type TokenRequest = KubeObject & {
  spec: {
    audiences?: Array<string>
    /** By default an hour, and at least 600. */
    expirationSeconds?: number
    /** The token is valid only while this Pod, Secret or Node exists. */
    boundObjectRef?: { apiVersion?: string; kind?: string; name?: string; uid?: string }
  }
  status: { token: string; expirationTimestamp: string }
}

/** What `create` takes and returns for a subresource of a `T`, or for `""`, which is none. */
export type Posted<T, Subresource> = Subresource extends "" ? T : Subresource extends "token" ? TokenRequest : AnyObject

const bodyKinds = new Map<string, Kind>([
  ["ServiceAccount/token", { apiVersion: "authentication.k8s.io/v1", kind: "TokenRequest" }],
  ["Pod/binding", { apiVersion: "v1", kind: "Binding" }],
  ["Pod/eviction", { apiVersion: "policy/v1", kind: "Eviction" }],
])

/** Posts to a subresource of the object that `body.metadata` names. The response may be a Status. */
export const createSubresource = (
  kind: Kind,
  body: Input<KubeObject>,
  subresource: string,
  options: Verb.WriteOptions,
): Verb<unknown> => {
  const bodyKind = bodyKinds.get(`${kind?.kind}/${subresource}`) ?? kind
  const parent = { metadata: body?.metadata } as Input<KubeObject>
  return Verb.requestFor("create", kind, parent, { namespace: options.namespace, subresource }).pipe(
    Effect.map((request) =>
      KubeRequest.post({ apiVersion: bodyKind.apiVersion, kind: bodyKind.kind, ...body })(request),
    ),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.json),
  )
}
