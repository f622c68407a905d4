import * as Result from "effect/Result"
import { inVersion, matchedResource } from "../admission/inVersion.ts"
import { meetsConditions } from "../admission/matchConditions.ts"
import { matchesSelectors } from "../admission/matchesResources.ts"
import { type Attributes, denied } from "../admission/Plugin.ts"
import { requestVariables } from "../admission/requestVariables.ts"
import type { Task } from "../Task.ts"
import type { AdmissionHook } from "./AdmissionHook.ts"

/** A webhook that is to be asked about a request. */
export interface Invocation {
  readonly hook: AdmissionHook
  /** The request as it was made. */
  readonly original: Attributes
  /** The request in the version that the webhook's rule names. */
  readonly versioned: Attributes
}

/** How to ask a webhook about a request, if its rules, selectors and match conditions take the request in. */
export function* invocationOf(hook: AdmissionHook, original: Attributes): Task<Invocation | undefined> {
  const resource = matchedResource(hook.rules, hook.matchPolicy, original)
  if (resource === undefined || !matchesSelectors(hook, original)) return undefined
  const versioned = yield* inVersion(original, resource)
  const { matchConditions = [] } = hook
  const matches =
    matchConditions.length > 0
      ? meetsConditions(matchConditions, requestVariables(versioned, original))
      : Result.succeed(true)
  if (Result.isFailure(matches) && hook.failurePolicy !== "Ignore") throw denied(original, matches.failure)
  return Result.getOrElse(matches, () => false) ? { hook, original, versioned } : undefined
}
