import { KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { Diagnoser } from "./Diagnoser.ts"
import { type CredentialsExpired, credentialsExpired } from "./diagnoses/credentialsExpired.ts"
import { type FieldOwnedByOther, fieldOwnedByOther } from "./diagnoses/fieldOwnedByOther.ts"
import { immutableField, type ImmutableField } from "./diagnoses/immutableField.ts"
import { kindNotServed, type KindNotServed } from "./diagnoses/kindNotServed.ts"
import { type MalformedField, malformedField } from "./diagnoses/malformedField.ts"
import { type MissingPermission, missingPermission } from "./diagnoses/missingPermission.ts"
import { makeNamespaceMissing, type NamespaceMissing } from "./diagnoses/namespaceMissing.ts"
import { namespaceTerminating, type NamespaceTerminating } from "./diagnoses/namespaceTerminating.ts"
import { noStatusSubresource, type NoStatusSubresource } from "./diagnoses/noStatusSubresource.ts"
import { objectMissing, type ObjectMissing } from "./diagnoses/objectMissing.ts"
import { type ObjectTooLarge, objectTooLarge } from "./diagnoses/objectTooLarge.ts"
import { type RoleEscalation, roleEscalation } from "./diagnoses/roleEscalation.ts"
import { type ServerUnreachable, serverUnreachable } from "./diagnoses/serverUnreachable.ts"
import { type UnknownField, unknownField } from "./diagnoses/unknownField.ts"
import { type UntrustedCertificate, untrustedCertificate } from "./diagnoses/untrustedCertificate.ts"
import { webhookUnreachable, type WebhookUnreachable } from "./diagnoses/webhookUnreachable.ts"

/** Each diagnosis by its tag. To type your own, add them to this interface with `declare module`. */
export interface Diagnoses {
  readonly CredentialsExpired: CredentialsExpired
  readonly FieldOwnedByOther: FieldOwnedByOther
  readonly ImmutableField: ImmutableField
  readonly KindNotServed: KindNotServed
  readonly MalformedField: MalformedField
  readonly MissingPermission: MissingPermission
  readonly NamespaceMissing: NamespaceMissing
  readonly NamespaceTerminating: NamespaceTerminating
  readonly NoStatusSubresource: NoStatusSubresource
  readonly ObjectMissing: ObjectMissing
  readonly ObjectTooLarge: ObjectTooLarge
  readonly RoleEscalation: RoleEscalation
  readonly ServerUnreachable: ServerUnreachable
  readonly UnknownField: UnknownField
  readonly UntrustedCertificate: UntrustedCertificate
  readonly WebhookUnreachable: WebhookUnreachable
}

/** The diagnosis of an error with its facts typed, if it is a `KubeError` and its diagnosis has this tag. */
export const diagnosisOf = <Tag extends keyof Diagnoses>(error: unknown, tag: Tag): Diagnoses[Tag] | undefined =>
  KubeError.is(error) && error.diagnosis?._tag === tag ? (error.diagnosis as Diagnoses[Tag]) : undefined

/** The first diagnosis that is found. If a diagnoser fails, those after it are not asked. */
export const firstOf = (diagnosers: ReadonlyArray<Diagnoser>): Diagnoser =>
  Effect.fnUntraced(function* (error, request) {
    for (const diagnoser of diagnosers) {
      const diagnosis = yield* diagnoser(error, request)
      if (diagnosis !== undefined) return diagnosis
    }
    return undefined
  })

/** These read the error alone. */
const fromError = [
  fieldOwnedByOther,
  unknownField,
  malformedField,
  immutableField,
  objectTooLarge,
  webhookUnreachable,
  namespaceTerminating,
  missingPermission,
  roleEscalation,
  credentialsExpired,
  untrustedCertificate,
  serverUnreachable,
].map(
  (diagnose): Diagnoser =>
    (error, request) =>
      Effect.sync(() => diagnose(error, request)),
)

/** The built-in diagnoses. Those for a 404 send probes, and go from the widest cause to the narrowest. */
export const makeBuiltIn: Effect.Effect<Diagnoser> = Effect.map(makeNamespaceMissing, (namespaceMissing) =>
  firstOf([noStatusSubresource, kindNotServed, namespaceMissing, objectMissing, ...fromError]),
)
