// Deleting an object and creating it again, which is the only way to change an immutable field.
import { type Kind, KubeError, type KubeObject, type ObjectRef, type Verb } from "@kubeverb/core"
import { create, getOption, metadataOnly, remove } from "@kubeverb/crud"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schedule from "effect/Schedule"

export const isPortTaken = ({ status }: KubeError): boolean => /already allocated/.test(status?.message ?? "")

/** Fails if the server would refuse a manifest even as a new object. It validates before it finds that the name is taken. */
export const checkAsNew = (kind: Kind, object: KubeObject, fieldManager: string): Verb<void> =>
  create<KubeObject>(kind, object, { fieldManager, dryRun: true }).pipe(
    Effect.catchIf(
      (error) => error.reason._tag === "AlreadyExists" || isPortTaken(error) || /exceeded quota/.test(error.message),
      () => Effect.void,
    ),
    Effect.asVoid,
  )

export interface Removal {
  readonly verb: string
  readonly uid: string | undefined
  readonly propagation: "Background" | "Orphan"
  readonly timeout: Duration.Input
}

/** Deletes the object that has this uid, if it is still there, and waits until it is gone. */
export const removeAndWait = (kind: Kind, ref: ObjectRef, { verb, uid, propagation, timeout }: Removal): Verb<void> => {
  const { name, namespace } = ref
  const notGone = (): KubeError =>
    KubeError.make(
      { verb, target: ref },
      { _tag: "Timeout", mayHaveBeenSent: true },
      "it was deleted, but is not gone yet",
    )
  const untilGone = getOption(metadataOnly(kind), name, { namespace }).pipe(
    Effect.repeat({
      while: Option.exists(({ metadata }) => metadata.uid === uid),
      schedule: Schedule.spaced("250 millis"),
    }),
    Effect.timeoutOrElse({ duration: timeout, orElse: notGone }),
  )
  return remove(kind, name, { namespace, preconditions: { uid }, propagation, ignoreNotFound: true }).pipe(
    Effect.andThen(untilGone),
    Effect.asVoid,
  )
}
