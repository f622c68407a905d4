import type { Status } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { describeRequest } from "../admission/requestVariables.ts"
import { Failure, internal } from "../Failure.ts"
import type { Fields } from "../json.ts"
import type { Invocation } from "./Invocation.ts"

const review = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview" }

const denial = (name: string, { code = 0, reason, message, details }: Partial<Status>): Failure => {
  const why = message || reason
  const text = `admission webhook ${JSON.stringify(name)} denied the request${why ? `: ${why}` : " without explanation"}`
  return new Failure(Math.max(code, 400), reason, text, details)
}

const patchProblem = ({ patch, patchType }: Fields, isMutating: boolean): string | undefined => {
  if (!isMutating)
    return patch || patchType
      ? `validating webhook may not return response.${patch ? "patch" : "patchType"}`
      : undefined
  if (patch && !patchType) return "webhook returned response.patch but not response.patchType"
  return patchType && !patch ? "webhook returned response.patchType but not response.patch" : undefined
}

/** Calls a webhook. It returns the response that allows the request, or the failure that ends it. A call that is ignored returns `{}`. */
export const callWebhook = (
  { hook, original, versioned }: Invocation,
  isMutating: boolean,
): Effect.Effect<Result.Result<Fields, Failure>> => {
  const { kind, object, old } = versioned
  const request = {
    ...describeRequest(versioned, original),
    object: object ? kind.encode(object) : null,
    oldObject: old ? kind.encode(old) : null,
  }
  const callFailed = (why: string): Result.Result<Fields, Failure> =>
    hook.failurePolicy === "Ignore"
      ? Result.succeed({})
      : Result.fail(internal(`failed calling webhook ${JSON.stringify(hook.name)}: ${why}`))
  return Effect.map(hook.endpoint(review, request, hook.timeoutSeconds ?? 10), (result) => {
    if (Result.isFailure(result)) return callFailed(result.failure)
    const response = result.success
    const problem = patchProblem(response, isMutating)
    if (problem !== undefined) return callFailed(`received invalid webhook response: ${problem}`)
    original.warnings.push(...[response["warnings"]].flat().filter(Predicate.isString).filter(Boolean))
    return response["allowed"] === true
      ? Result.succeed(response)
      : Result.fail(denial(hook.name, response["status"] ?? {}))
  })
}
