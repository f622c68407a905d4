import { deepCopy, Kind, type KubeObject, LargeIntegers, type Status, Transport } from "@kubeverb/core"
import { mayHoldLargeInteger } from "@kubeverb/core/internal"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { admissionReview, respond, notAReview, type Reply, requestIn } from "../review.ts"
import { messageOf } from "../WebhookError.ts"
import type { AdmissionWebhook } from "./AdmissionWebhook.ts"
import { Denied } from "./Denied.ts"
import { type AdmissionRequest, callHandler, type Operation } from "./Handler.ts"
import { jsonPatch } from "./jsonPatch.ts"
import type { Registration } from "./registration.ts"

/** The `request` of an AdmissionReview. */
interface WireRequest {
  readonly uid: string
  readonly operation: Operation
  readonly name?: string
  readonly namespace?: string
  readonly userInfo?: AdmissionRequest<unknown>["user"]
  readonly object?: KubeObject | null
  readonly oldObject?: KubeObject | null
  readonly dryRun?: boolean
}

type Verdict = {
  readonly allowed: boolean
  readonly status?: Omit<Status, "kind">
  readonly patchType?: string
  readonly patch?: string
}

const allowed: Verdict = { allowed: true }

const refusal = (code: number, reason: string, message: string, details?: Status["details"]): Verdict => ({
  allowed: false,
  status: { status: "Failure", code, reason, message, ...(details && { details }) },
})

const denial = (kind: Kind, name: string | undefined, { message, causes }: Denied): Verdict =>
  causes?.length
    ? refusal(422, "Invalid", message, {
        group: Kind.group(kind),
        kind: kind.kind,
        name: name ?? "",
        causes: causes.map((cause) => ({ ...cause, reason: cause.reason ?? "FieldValueInvalid" })),
      })
    : refusal(403, "Forbidden", message)

/** What a handler returns if it has forgotten `Effect.fn` or a `yield*`. Its checks have not run. */
const isUnfinished = (result: unknown): boolean =>
  Effect.isEffect(result) ||
  Result.isResult(result) ||
  (Predicate.hasProperty(result, "next") && Predicate.isFunction(result.next))

/** What a handler's result means. It throws for one that means nothing, such as a validator's `false`. */
const verdictOf = (type: AdmissionWebhook["type"], sent: KubeObject, result: unknown, body: string): Verdict => {
  if (result instanceof Denied) throw result
  if (type === "Validating") {
    if (result === false || result instanceof Error || typeof result === "string")
      throw new TypeError(`it returned ${String(result)}: refuse with Admission.deny`)
    if (isUnfinished(result)) throw new TypeError("it returned a generator, an Effect or a Result that nothing runs")
    return allowed
  }
  if (!Predicate.isObject(result) || !Predicate.isObject(result["metadata"])) {
    throw new TypeError("a mutation must return the whole object")
  }
  const operations = jsonPatch(sent, { ...result, apiVersion: sent.apiVersion, kind: sent.kind })
  if (operations.length === 0) return allowed
  // This throws if a change to a list could mistake one large integer for another that rounds alike.
  if (operations.some(({ path }) => /\/\d/.test(path))) LargeIntegers.restore({ request: { object: result } }, body)
  // A large integer is in the patch only if it has moved, and then needs the digits that parsing rounded away.
  const rounded = JSON.stringify(operations)
  const exact = mayHoldLargeInteger(rounded) ? JSON.stringify(LargeIntegers.restore(operations, body)) : rounded
  return { allowed: true, patchType: "JSONPatch", patch: Buffer.from(exact).toString("base64") }
}

/** Makes `namespace` the default of the verbs that a handler runs, as it is for a reconciler's. */
const inNamespace = <R>(context: Context.Context<R>, namespace: string | undefined): Context.Context<R> => {
  const transport = Option.getOrUndefined(Context.getOption(context, Transport))
  return transport && namespace ? Context.add(context, Transport, { ...transport, namespace }) : context
}

/** Most handlers never wait, and those are spared a timer. One that is slow to stop does not hold up the refusal. */
const withTimeout =
  (millis: number) =>
  <R>(handler: Effect.Effect<unknown, unknown, R>): Effect.Effect<unknown, unknown, R> =>
    Effect.flatMap(
      Effect.forkDetach(handler, { startImmediately: true }),
      (fiber) =>
        fiber.pollUnsafe() ??
        Fiber.join(fiber).pipe(
          Effect.timeoutOrElse({
            duration: millis,
            orElse: () => Effect.fail(new Cause.TimeoutError(`it did not respond in ${millis / 1000} seconds`)),
          }),
          Effect.ensuring(Effect.sync(() => fiber.interruptUnsafe())),
        ),
    )

/** Responds to the bodies that are sent to an admission webhook. Whatever goes wrong in the handler is a refusal. */
export const admit = <R>(
  { type, kind, handler }: AdmissionWebhook<R>,
  { name, timeoutSeconds }: Registration,
  context: Context.Context<R>,
): ((body: string, services?: Context.Context<never>) => Effect.Effect<Reply>) => {
  const limit = withTimeout(timeoutSeconds * 900)
  const refuse = (
    cause: Cause.Cause<unknown>,
    request: AdmissionRequest<unknown>,
    sent: KubeObject,
  ): Effect.Effect<Verdict> => {
    const error = Cause.squash(cause)
    if (error instanceof Denied) return Effect.succeed(denial(kind, request.name, error))
    // A mutation runs before validation, so it may have tripped over a field that the client left out.
    const mismatch = error instanceof TypeError && type === "Mutating" ? kind.check?.(sent) : undefined
    if (mismatch !== undefined) return Effect.succeed(refusal(400, "BadRequest", mismatch))
    return Effect.logError("an admission webhook failed", cause).pipe(
      Effect.annotateLogs({ webhook: name, namespace: request.namespace, name: request.name }),
      Effect.as(refusal(500, "InternalError", `the webhook failed: ${messageOf(error)}`)),
    )
  }
  return (body, services) => {
    const wire = requestIn(admissionReview, body) as WireRequest | undefined
    const sent = wire?.object ?? wire?.oldObject
    if (!wire || !Predicate.isObject(sent)) return Effect.succeed(notAReview(admissionReview))
    const { uid } = wire
    if (sent.apiVersion !== kind.apiVersion || sent.kind !== kind.kind) {
      const message = `the webhook is for ${kind.apiVersion} ${kind.kind}, and was sent another kind`
      return Effect.succeed(respond(admissionReview, { uid, ...refusal(400, "BadRequest", message) }))
    }
    let warnings: Array<string> | undefined
    const request: AdmissionRequest<KubeObject> = {
      operation: wire.operation,
      object: type === "Mutating" ? deepCopy(sent) : sent,
      oldObject: wire.oldObject ?? undefined,
      name: wire.name || undefined,
      namespace: kind.scope === "Namespaced" ? wire.namespace : undefined,
      user: wire.userInfo ?? {},
      dryRun: wire.dryRun === true,
      // The API server drops a warning that has a control character.
      warn: (warning) => void (warnings ??= []).push(`${warning}`.replace(/\p{Cc}/gu, " ")),
    }
    return callHandler(handler, request, limit).pipe(
      Effect.map((result) => verdictOf(type, sent, result, body)),
      Effect.catchCause((cause) => refuse(cause, request, sent)),
      Effect.map((verdict) => respond(admissionReview, { uid, ...verdict, warnings })),
      Effect.setContext(inNamespace(services ? Context.merge(context, services) : context, request.namespace)),
    )
  }
}
