import { type Kind, KubeError, type KubeObject, KubeRequest, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { MetadataKind } from "../metadataOnly.ts"

export const isMetadataOnly = (kind: Kind): boolean =>
  (kind as Partial<MetadataKind> | undefined)?.metadataOnly === true

export const hasMetadata = (value: unknown): value is KubeObject =>
  Predicate.isObject(value) && Predicate.isObject(value["metadata"])

export const undecodable = ({ request, code }: Verb.Answer, detail: string): KubeError =>
  KubeError.make(request, { _tag: "Decode" }, detail, { code })

/** Asks for metadata alone if the kind says so. An aggregated server that cannot give it sends whole objects. */
export const accepting =
  (kind: Kind, form: "PartialObjectMetadata" | "PartialObjectMetadataList"): KubeRequest.Transform =>
  (request) =>
    isMetadataOnly(kind)
      ? KubeRequest.setHeaders({ accept: `application/json;as=${form};g=meta.k8s.io;v=v1,application/json` })(request)
      : request

const decodeMetadata = <T extends KubeObject>(answer: Verb.Answer): Effect.Effect<T, KubeError> =>
  Effect.flatMap(Verb.json(answer), (value) =>
    hasMetadata(value) ? Effect.succeed(value as T) : undecodable(answer, "expected an object with metadata"),
  )

/** `get`, under the name of the verb that needs it. */
export const read = <T extends KubeObject>(verb: string, kind: Kind<T>, name: string, options: Verb.Options): Verb<T> =>
  Verb.request(verb, kind, { name, namespace: options.namespace }).pipe(
    Effect.map(accepting(kind, "PartialObjectMetadata")),
    Effect.flatMap(Verb.send),
    Effect.flatMap(isMetadataOnly(kind) ? decodeMetadata<T> : Verb.decode(kind)),
  )

/** A 404 that names no object is about the route, such as a wrong plural, and says nothing of the object. */
export const isMissing = (error: KubeError): boolean =>
  error.reason._tag === "NotFound" && Boolean(error.status?.details?.name)
