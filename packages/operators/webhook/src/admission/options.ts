import { Check, type Selector } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Result from "effect/Result"
import type { Operation } from "./Handler.ts"

/** When an admission webhook is called, and what happens if it cannot be. */
export interface AdmissionOptions {
  /** Shown in each denial. It is a domain with three or more parts. By default such as `validate.site.site-operator`. */
  readonly name?: string | undefined
  /** By default `CREATE` and `UPDATE`. */
  readonly operations?: ReadonlyArray<Operation> | undefined
  /** Judges writes to this subresource instead. It must carry the whole object, as `status` and `resize` do. */
  readonly subresource?: string | undefined
  /** Only objects that have these labels, before or after the change. */
  readonly labels?: Selector.Labels | undefined
  /** Only objects in namespaces that have these labels. */
  readonly namespaceLabels?: Selector.Labels | undefined
  /** Only requests for which each of these CEL expressions is true. */
  readonly matchConditions?: ReadonlyArray<{ readonly name: string; readonly expression: string }> | undefined
  /** What the API server does when it gets no answer. By default `Fail`. */
  readonly failurePolicy?: "Fail" | "Ignore" | undefined
  /** `NoneOnDryRun` for a handler that changes something, unless the request is a dry run. By default `None`. */
  readonly sideEffects?: "None" | "NoneOnDryRun" | undefined
  /** How long the API server waits, from 1 to 30 seconds. The handler gets nine tenths of it. By default 10 seconds. */
  readonly timeout?: Duration.Input | undefined
}

/** The options of `Admission.mutate`. */
export interface MutateOptions extends AdmissionOptions {
  /** With `IfNeeded` it is called once more if a later webhook changes the object. By default `Never`. */
  readonly reinvocationPolicy?: "Never" | "IfNeeded" | undefined
}

const shared = [
  "name",
  "operations",
  "subresource",
  "labels",
  "namespaceLabels",
  "matchConditions",
  "failurePolicy",
  "sideEffects",
  "timeout",
]

export const timeoutSeconds = ({ timeout = "10 seconds" }: AdmissionOptions): Result.Result<number, string> =>
  Result.map(Check.duration("timeout", timeout, { min: "1 second", max: "30 seconds" }), (millis) =>
    Math.ceil(millis / 1000),
  )

/** What is wrong with the options, if anything. A misspelt selector would widen the webhook, so it is refused. */
export const optionsProblem = (options: MutateOptions, isMutating: boolean): string | undefined => {
  const names = isMutating ? [...shared, "reinvocationPolicy"] : shared
  const unknown = Object.keys(options).find((key) => !names.includes(key))
  if (unknown !== undefined) return `"${unknown}" is not one of the options ${names.join(", ")}`
  const { name = "a.b.c", operations = ["CREATE"], subresource, matchConditions = [] } = options
  if (!/^[a-z\d][a-z\d-]*(?:\.[a-z\d][a-z\d-]*){2,}$/.test(name))
    return 'name must be a domain with three or more parts, such as "sites.example.com"'
  if (!Array.isArray(operations) || operations.length === 0) return "operations must be a list of one or more"
  if (!Array.isArray(matchConditions)) return "matchConditions must be a list"
  if (subresource !== undefined && !/^[a-z]+$/.test(subresource)) return 'subresource must be a name such as "status"'
  if (["scale", "eviction", "binding", "token"].includes(subresource ?? ""))
    return `the subresource ${subresource} does not carry the whole object`
  return Check.firstProblem(
    ...operations.map((each) =>
      Check.oneOf("operations", each, isMutating ? ["CREATE", "UPDATE"] : ["CREATE", "UPDATE", "DELETE"]),
    ),
    Check.oneOf("failurePolicy", options.failurePolicy, ["Fail", "Ignore"]),
    Check.oneOf("sideEffects", options.sideEffects, ["None", "NoneOnDryRun"]),
    Check.oneOf("reinvocationPolicy", options.reinvocationPolicy, ["Never", "IfNeeded"]),
  )
}
