import type { MutatingWebhook, MutatingWebhookConfiguration } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { meetsConditions } from "../admission/expressions.ts"
import { inVersion, matchedResource, matchesSelectors } from "../admission/matchesResources.ts"
import { type Attributes, denied } from "../admission/Plugin.ts"
import { requestVariables } from "../admission/requestVariables.ts"
import { byText } from "../json.ts"
import type { Task } from "../Task.ts"
import type { Endpoint } from "./WebhookClient.ts"

/** An admission webhook that the mock can call. */
export interface AdmissionHook extends Omit<MutatingWebhook, "clientConfig"> {
  readonly endpoint: Endpoint
}

/** The webhooks of stored configurations, in the order of those names, and then the supplied ones that none lists. */
export const hooksFor = (
  type: "Mutating" | "Validating",
  { target: { store, resource }, isSeed }: Attributes,
): Array<AdmissionHook> => {
  // No webhook sees the objects that configure admission, so that a broken one can always be removed.
  if (store.webhooks.isUnused || isSeed || resource.group === "admissionregistration.k8s.io") return []
  const stored = store
    .objects<MutatingWebhookConfiguration>(`${type.toLowerCase()}webhookconfigurations.admissionregistration.k8s.io`)
    .sort((left, right) => byText(left.metadata.name, right.metadata.name))
    .flatMap(({ webhooks = [] }) => webhooks)
  const unlisted = store.webhooks
    .supplied(type)
    .filter(({ name }) => !stored.some((webhook) => webhook.name === name))
    .map(({ name, registration }) => ({ ...registration, name }) as MutatingWebhook)
  return [...stored, ...unlisted].flatMap((webhook) => {
    const endpoint = store.webhooks.endpoint(type, webhook.name, webhook.clientConfig)
    return endpoint ? [{ ...webhook, endpoint }] : []
  })
}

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
