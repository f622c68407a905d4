import { TaggedError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"

/** Why webhooks cannot be served. Match it with `Effect.catchReason("WebhookError", tag, …)`. */
export type WebhookReason =
  /** An option makes no sense. */
  | { readonly _tag: "InvalidOption" }
  /** There is no usable certificate to start with. */
  | { readonly _tag: "NoCertificate" }
  /** The certificate's Secret, or an object that holds its `caBundle`, may not be read or written. */
  | { readonly _tag: "MissingPermission" }
  /** The port could not be opened. */
  | { readonly _tag: "CannotListen" }

/** A failure that retrying cannot mend. The message says what to change or grant. */
export class WebhookError extends TaggedError("WebhookError")<{
  readonly reason: WebhookReason
  readonly message: string
  readonly cause?: unknown
}> {}

export const invalidOption = (message: string): WebhookError =>
  new WebhookError({ reason: { _tag: "InvalidOption" }, message })

/** The value of an option that passed its `Check`. */
export const checked = <A>(result: Result.Result<A, string>): Effect.Effect<A, WebhookError> =>
  Effect.fromResult(Result.mapError(result, invalidOption))

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error)
