import { type AnyObject, deepCopy, Kind, type KubeObject, LargeIntegers, type Status, Transport } from "@kubeverb/core"
import { describeType, mayHoldLargeInteger } from "@kubeverb/core/internal"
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
import { sparingImmutable } from "./sparingImmutable.ts"

/** The `request` of an AdmissionReview. */
interface WireRequest {
  readonly uid: string
  readonly operation: Operation
  readonly subResource?: string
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

/** Whether it is what a validator's last step may leave behind, and so cannot be meant as a refusal. */
const isApproval = (result: unknown): boolean => {
  if (Array.isArray(result)) return result.every(isApproval)
  if (!Predicate.isObject(result)) return Predicate.isNullish(result) || result === true || typeof result === "number"
  if ("allowed" in result) return result["allowed"] === true
  return Predicate.isObject(result["metadata"]) && result["kind"] !== "Status"
}

const validation = (result: unknown): Verdict => {
  if (isUnfinished(result)) throw new TypeError("it returned a generator, an Effect or a Result that nothing runs")
  if (isApproval(result)) return allowed
  const what =
    result === false || result instanceof Error || typeof result === "string" ? String(result) : describeType(result)
  throw new TypeError(`it returned ${what}: refuse with Admission.deny`)
}

const mutation = (kind: Kind, wire: WireRequest, result: unknown, body: string): Verdict => {
  if (!Predicate.isObject(result) || !Predicate.isObject(result["metadata"])) {
    throw new TypeError("a mutation must return the whole object")
  }
  const sent = wire.object as AnyObject
  const mutated = { ...result, apiVersion: sent.apiVersion, kind: sent.kind } as AnyObject
  let operations = jsonPatch(sent, mutated)
  if (operations.length > 0 && wire.oldObject && !wire.subResource)
    operations = jsonPatch(sent, sparingImmutable(kind, wire.oldObject as AnyObject, sent, mutated))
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
  { name, timeoutSeconds, rules }: Registration,
  context: Context.Context<R>,
): ((body: string, services?: Context.Context<never>) => Effect.Effect<Reply>) => {
  const limit = withTimeout(timeoutSeconds * 900)
  const takesConnect = rules?.[0]?.operations?.includes("CONNECT")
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
    const isConnect = wire?.operation === "CONNECT"
    const sent = wire?.object ?? wire?.oldObject ?? (isConnect ? ({} as KubeObject) : undefined)
    if (!wire || !Predicate.isObject(sent)) return Effect.succeed(notAReview(admissionReview))
    const { uid } = wire
    if (isConnect ? !takesConnect : sent.apiVersion !== kind.apiVersion || sent.kind !== kind.kind) {
      const message = `the webhook is for ${kind.apiVersion} ${kind.kind}, and was sent another kind`
      return Effect.succeed(respond(admissionReview, { uid, ...refusal(400, "BadRequest", message) }))
    }
    let warnings: Array<string> | undefined
    const request: AdmissionRequest<KubeObject> = {
      operation: wire.operation,
      object: sent,
      oldObject: wire.oldObject ?? undefined,
      // The deletion of a collection names no object.
      name: wire.name || sent.metadata?.name || undefined,
      namespace: kind.scope === "Namespaced" ? wire.namespace || sent.metadata?.namespace : undefined,
      user: wire.userInfo ?? {},
      dryRun: wire.dryRun === true,
      // The API server drops a warning that has a control character.
      warn: (warning) => void (warnings ??= []).push(`${warning}`.replace(/\p{Cc}/gu, " ")),
    }
    // Copying can overflow the stack, and that too must end in a refusal: `failurePolicy: Ignore` admits after an HTTP error.
    const handled = Effect.suspend(() =>
      callHandler(handler, type === "Mutating" ? { ...request, object: deepCopy(sent) } : request, limit),
    )
    return handled.pipe(
      Effect.map((result) => {
        if (result instanceof Denied) throw result
        return type === "Mutating" ? mutation(kind, wire, result, body) : validation(result)
      }),
      Effect.catchCause((cause) => refuse(cause, request, sent)),
      Effect.map((verdict) => respond(admissionReview, { uid, ...verdict, warnings })),
      Effect.setContext(inNamespace(services ? Context.merge(context, services) : context, request.namespace)),
    )
  }
}
