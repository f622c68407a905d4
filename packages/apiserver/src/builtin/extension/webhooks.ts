import type {
  MutatingWebhook,
  MutatingWebhookConfiguration as Mutating,
  ValidatingWebhookConfiguration as Validating,
} from "@kubeverb/kinds/admissionregistration/v1"
import { same } from "../../json.ts"
import { each, formatted, oneOf, present, repeats } from "../checks.ts"
import { duplicate, type Errors, invalid, required } from "../FieldError.ts"
import { dns1035Label, dnsSubdomain, type Format } from "../formats.ts"
import type { Rules } from "../Rules.ts"
import { validateClient } from "./client.ts"
import { validateConditions } from "./expressions.ts"
import { defaultMatching, validateMatching, validateRule } from "./matching.ts"

const fullName: Format = (name) => {
  const problems = dnsSubdomain(name)
  if (problems.length > 0) return [problems.join(",")]
  return name.split(".").length < 3 ? ["should be a domain with at least three segments separated by dots"] : []
}

/** Checks the versions of a review that a webhook says it can read. */
export function* validateReviewVersions(field: string, versions: ReadonlyArray<string> = []): Errors {
  for (const [index, [item, version]] of each(field, versions).entries()) {
    yield* formatted(item, version, versions.indexOf(version) < index ? () => ["duplicate version"] : dns1035Label)
  }
  if (versions.length === 0) yield required(field, "must specify one of v1, v1beta1")
  else if (!versions.includes("v1") && !versions.includes("v1beta1")) {
    yield invalid(field, versions, "must include at least one of v1, v1beta1")
  }
}

function* validateWebhook(field: string, webhook: MutatingWebhook): Errors {
  const { sideEffects, timeoutSeconds = 10 } = webhook
  yield* present(`${field}.name`, webhook.name, fullName)
  for (const [item, rule] of each(`${field}.rules`, webhook.rules)) yield* validateRule(item, rule)
  yield* oneOf(`${field}.failurePolicy`, webhook.failurePolicy, ["Fail", "Ignore"])
  if (sideEffects === undefined) yield required(`${field}.sideEffects`, "must specify one of None, NoneOnDryRun")
  yield* oneOf(`${field}.sideEffects`, sideEffects, ["None", "NoneOnDryRun"])
  if (timeoutSeconds < 1 || timeoutSeconds > 30) {
    yield invalid(`${field}.timeoutSeconds`, timeoutSeconds, "the timeout value must be between 1 and 30 seconds")
  }
  yield* validateMatching(field, webhook)
  yield* oneOf(`${field}.reinvocationPolicy`, webhook.reinvocationPolicy, ["IfNeeded", "Never"])
  yield* validateClient(`${field}.clientConfig`, webhook.clientConfig)
  yield* validateConditions(`${field}.matchConditions`, webhook.matchConditions)
  yield* validateReviewVersions(`${field}.admissionReviewVersions`, webhook.admissionReviewVersions)
}

/** The rules of a MutatingWebhookConfiguration and of a ValidatingWebhookConfiguration. */
export const webhookConfiguration: Rules<Mutating | Validating> = {
  defaults(object) {
    for (const webhook of object.webhooks ?? []) {
      defaultMatching(webhook, webhook.rules ?? [])
      webhook.failurePolicy ??= "Fail"
      webhook.timeoutSeconds ??= 10
      if (webhook.clientConfig.service) webhook.clientConfig.service.port ??= 443
    }
    if (object.kind !== "MutatingWebhookConfiguration") return
    for (const webhook of object.webhooks ?? []) webhook.reinvocationPolicy ??= "Never"
  },
  keepsAllEmpty: true,
  raisesGeneration: (object, old) => !same(object.webhooks, old.webhooks),
  *validate({ webhooks }) {
    const isRepeat = repeats()
    for (const [field, webhook] of each("webhooks", webhooks)) {
      yield* validateWebhook(field, webhook)
      if (webhook.name && isRepeat(webhook.name)) yield duplicate(`${field}.name`, webhook.name)
    }
  },
  needsResourceVersion: true,
  takesBareFinalizers: true,
}
