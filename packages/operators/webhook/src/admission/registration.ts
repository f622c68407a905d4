import { Kind, Selector } from "@kubeverb/core"
import type { MutatingWebhook } from "@kubeverb/kinds/admissionregistration/v1"
import type { LabelSelector } from "@kubeverb/kinds/meta/v1"
import * as Result from "effect/Result"
import type { AdmissionWebhook } from "./AdmissionWebhook.ts"
import { operationsOf, unmatchableKey, whyNeverCalled } from "./neverCalled.ts"
import { optionsProblem, timeoutSeconds } from "./options.ts"

/** An entry of a webhook configuration, less its address. */
export type Registration = Omit<MutatingWebhook, "clientConfig"> & { timeoutSeconds: number }

const selectorOf = (labels: Selector.Labels = ""): Result.Result<LabelSelector | undefined, string> =>
  Result.flatMap(Selector.parseLabels(labels), (requirements) => {
    if (requirements.some(({ operator }) => operator === "Gt" || operator === "Lt")) {
      return Result.fail("a webhook's selector cannot have < or >")
    }
    const matchExpressions = requirements.map(({ key, operator, values }) => ({
      key,
      operator,
      ...(values.length > 0 && { values: [...values] }),
    }))
    const key = unmatchableKey({ matchExpressions })
    if (key !== undefined) return Result.fail(`nothing can match what its selector asks of the label ${key}`)
    return Result.succeed(matchExpressions.length > 0 ? { matchExpressions } : undefined)
  })

/** How the API server is told of a webhook, or what is wrong with it. */
export const registration = (webhook: AdmissionWebhook<unknown>, name: string): Result.Result<Registration, string> =>
  Result.gen(function* () {
    const { type, kind, handler, options } = webhook
    if (typeof handler !== "function") return yield* Result.fail("its handler must be a function")
    if (!kind.plural || !kind.scope) return yield* Result.fail("its kind needs a plural and a scope")
    const problem = optionsProblem(options, type === "Mutating") ?? whyNeverCalled(webhook)
    if (problem !== undefined) return yield* Result.fail(problem)
    const { subresource, matchConditions, reinvocationPolicy } = options
    const objectSelector = yield* selectorOf(options.labels)
    const namespaceSelector = yield* selectorOf(options.namespaceLabels)
    const rule = {
      apiGroups: [Kind.group(kind)],
      apiVersions: kind.apiVersion.split("/").slice(-1),
      resources: [subresource ? `${kind.plural}/${subresource}` : kind.plural],
      operations: [...operationsOf(webhook)],
      scope: kind.scope,
    }
    return {
      name,
      admissionReviewVersions: ["v1"],
      rules: [rule],
      // A request in another version of the kind is converted to this one first.
      matchPolicy: "Equivalent",
      failurePolicy: options.failurePolicy ?? "Fail",
      sideEffects: options.sideEffects ?? "None",
      timeoutSeconds: yield* timeoutSeconds(options),
      ...(objectSelector && { objectSelector }),
      ...(namespaceSelector && { namespaceSelector }),
      ...(matchConditions && { matchConditions: [...matchConditions] }),
      ...(reinvocationPolicy && { reinvocationPolicy }),
    } satisfies Registration
  })
