import { Check, type Selector } from "@kubeverb/core"
import { isDnsSubdomain } from "@kubeverb/core/internal"
import type * as Duration from "effect/Duration"
import * as Result from "effect/Result"
import type { Operation } from "./Handler.ts"

/** When an admission webhook is called, and what happens if it cannot be. */
export interface AdmissionOptions {
  /** Shown in each denial. It is a domain with three or more parts. By default such as `validate.site.site-operator`. */
  readonly name?: string | undefined
  /** By default `CREATE` and `UPDATE`, or `CONNECT` for a subresource such as `exec`. */
  readonly operations?: ReadonlyArray<Operation> | undefined
  /** Judges this subresource instead: one that carries the whole object, as `status` does, or `exec`, `attach`, `portforward` or `proxy`. */
  readonly subresource?: string | undefined
  /** Only objects that have these labels, before or after the change. */
  readonly labels?: Selector.Labels | undefined
  /** Only objects in namespaces that have these labels. */
  readonly namespaceLabels?: Selector.Labels | undefined
  /** Only requests for which each of these CEL expressions is true. */
  readonly matchConditions?: ReadonlyArray<{ readonly name: string; readonly expression: string }> | undefined
  /** What the API server does when it gets no response. By default `Fail`. */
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

const sharedRules: Check.Rules<AdmissionOptions> = {
  name: Check.rule(
    (name) => isDnsSubdomain(name) && name.split(".").length >= 3,
    'a domain with three or more parts, such as "sites.example.com"',
  ),
  operations: Check.rule((all) => Array.isArray(all) && all.length > 0, "a list of one or more"),
  subresource: Check.rule((name) => /^[a-z]+$/.test(String(name)), 'a name such as "status"'),
  labels: true,
  namespaceLabels: true,
  matchConditions: Check.rule(Array.isArray, "a list"),
  failurePolicy: (option, value) => Check.oneOf(option, value, ["Fail", "Ignore"]),
  sideEffects: (option, value) => Check.oneOf(option, value, ["None", "NoneOnDryRun"]),
  timeout: true,
}

const validateProblem = Check.options<AdmissionOptions>(sharedRules)
const mutateProblem = Check.options<MutateOptions>({
  ...sharedRules,
  reinvocationPolicy: (option, value) => Check.oneOf(option, value, ["Never", "IfNeeded"]),
})

export const timeoutSeconds = ({ timeout = "10 seconds" }: AdmissionOptions): Result.Result<number, string> =>
  Result.map(Check.duration("timeout", timeout, { min: "1 second", max: "30 seconds" }), (millis) =>
    Math.ceil(millis / 1000),
  )

/** What is wrong with the options, if anything. */
export const optionsProblem = (options: MutateOptions, isMutating: boolean): string | undefined => {
  const problem = isMutating ? mutateProblem(options) : validateProblem(options)
  if (problem !== undefined) return problem
  const { operations = [], subresource } = options
  if (["scale", "eviction", "binding", "token"].includes(subresource ?? ""))
    return `the subresource ${subresource} does not carry the whole object`
  const allowed = isMutating ? ["CREATE", "UPDATE"] : ["CREATE", "UPDATE", "DELETE", "CONNECT"]
  return Check.firstProblem(...operations.map((each) => Check.oneOf("operations", each, allowed)))
}
