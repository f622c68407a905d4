import { Kind, KubeError, type KubeObject, retryOnConflict, type Subject, Verb } from "@kubeverb/core"
import { acceptFor, decodeError, decodeJson, isMetadataOnly } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

export const hasMetadata = (value: unknown): value is KubeObject =>
  Predicate.isObject(value) && Predicate.isObject(value["metadata"])

/** Reads a response as an object of the kind, or as its metadata. */
export const decodeObject = <T extends KubeObject>(
  kind: Kind<T>,
  response: Verb.Response,
): Effect.Effect<T, KubeError> =>
  isMetadataOnly(kind)
    ? Effect.flatMap(decodeJson(response.request, response, kind), (value) =>
        hasMetadata(value)
          ? Effect.succeed(value as T)
          : decodeError(response.request, response, "expected an object with metadata"),
      )
    : Verb.decode(kind)(response)

/** The response to a `get`, under the name of the verb that needs it. */
export const fetchObject = (verb: string, kind: Kind, name: string, options: Verb.Options): Verb<Verb.Response> =>
  Verb.request(verb, kind, { name, namespace: options.namespace }).pipe(
    Effect.map(acceptFor(kind, "object")),
    Effect.flatMap(Verb.send),
  )

/** `get`, under the name of the verb that needs it. */
export const read = <T extends KubeObject>(verb: string, kind: Kind<T>, name: string, options: Verb.Options): Verb<T> =>
  Effect.flatMap(fetchObject(verb, kind, name, options), (response) => decodeObject(kind, response))

/** Prepares a write from a read, and does both again while the write meets a `Conflict`. One from `prepare` is final. */
export const readModifyWrite = <Prepared, A, E, R, WriteR>(
  prepare: Effect.Effect<Prepared, E, R>,
  write: (prepared: Prepared) => Effect.Effect<A, KubeError, WriteR>,
): Effect.Effect<A, E | KubeError, R | WriteR> =>
  Effect.result(prepare).pipe(
    Effect.flatMap((prepared): Effect.Effect<Result.Result<A, E>, KubeError, WriteR> =>
      Result.isSuccess(prepared)
        ? Effect.map(write(prepared.success), Result.succeed)
        : Effect.succeed(Result.fail(prepared.failure)),
    ),
    // After another uid too, since the next read tells whether the object is gone or has a successor.
    (attempt) => retryOnConflict(attempt, { while: KubeError.isConflict }),
    Effect.flatMap(Effect.fromResult),
  )

/** A step that fails with `Conflict` if the object that was read is not the one that is meant. */
export const requireUid = (
  subject: Subject,
  wanted: string | undefined,
  found: string | undefined,
): Effect.Effect<void, KubeError> =>
  wanted === undefined || wanted === found ? Effect.void : KubeError.uidMismatch(subject)
