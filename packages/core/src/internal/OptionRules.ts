// The rules for the options that verbs and layers share, to spread into `Check.options`.
import * as Result from "effect/Result"
import * as Check from "../Check.ts"
import type * as Verb from "../Verb.ts"
import { isRecord } from "./json.ts"

/** Where the kind has namespaces, building the request refuses a malformed one. */
export const place: Check.Rules<Verb.Options> = { namespace: true }

export const write: Check.Rules<Verb.WriteOptions> = { ...place, dryRun: Check.flag, fieldManager: Check.text }

export const collection: Check.Rules<Verb.CollectionOptions> = {
  ...place,
  allNamespaces: Check.flag,
  labels: true,
  fields: true,
}

/** `Http.Tuning`, which every layer that reaches a server takes. The HTTP transport checks the values. */
export const tuning = {
  http2: true,
  compression: true,
  maxResponseBytes: true,
  connectTimeout: true,
  pingInterval: true,
} as const

/** Those options alone. */
export const tuningOf = <Options extends Partial<Record<keyof typeof tuning, unknown>>>(
  options: Options,
): Pick<Options, keyof typeof tuning> =>
  Object.fromEntries(Object.entries(options).filter(([name]) => name in tuning)) as Pick<Options, keyof typeof tuning>

/** The rule for an option that holds options of its own. */
export const nested =
  (problemWith: (options: unknown) => string | undefined): Check.Rule =>
  (option, value) => {
    const problem = problemWith(value)
    return problem === undefined ? Result.void : Result.fail(`${option}: ${problem}`)
  }

export const fieldValidation: Check.Rule = (option, value) => Check.oneOf(option, value, ["Strict", "Warn", "Ignore"])

export const parameters: Check.Rule = Check.rule(
  (value) =>
    typeof value === "object" &&
    value !== null &&
    !(value instanceof Promise) &&
    (!Array.isArray(value) || value.every(Array.isArray)),
  "an object, or pairs such as a URLSearchParams or a Headers",
)

/** The check for a verb whose only option is `namespace`. */
export const placeProblem: (options: unknown) => string | undefined = Check.options<Verb.Options>(place)

/** A rule for a value that must not be shown. */
const secretly =
  (test: (value: unknown) => boolean, expected: string): Check.Rule =>
  (option, value) =>
    test(value) ? Result.void : Result.fail(`${option} must be ${expected}`)

/** A kubeconfig that is given as data. */
export const kubeconfigData: Record<"kubeconfigText" | "kubeconfigObject" | "allowFiles" | "allowExec", Check.Rule> = {
  kubeconfigText: secretly((value) => typeof value === "string", "the text of a kubeconfig"),
  kubeconfigObject: secretly(isRecord, "an object with clusters, users and contexts"),
  allowFiles: Check.flag,
  allowExec: Check.flag,
}

/** The options that say which cluster, each with those that go with it alone. */
const clusterChoices: Record<string, ReadonlyArray<string>> = {
  kubeconfigText: ["context", "allowFiles", "allowExec"],
  kubeconfigObject: ["context", "allowFiles", "allowExec"],
  server: ["ca", "token"],
  kubeconfig: ["context", "path", "inCluster"],
  path: ["context", "inCluster"],
}

/** Data that is `undefined`, as from a variable that is not set, must not come to mean the machine's own cluster. */
export const clusterProblem = (options: object): string | undefined => {
  const given = Object.keys(options).filter((name) => Reflect.get(options, name) !== undefined)
  const missing = ["kubeconfigText", "kubeconfigObject", "server", "token"].find(
    (name) => name in options && !given.includes(name),
  )
  if (missing !== undefined) return `${missing} is undefined: give it a value, or leave it out`
  const chosen = Object.keys(clusterChoices).find((name) => given.includes(name))
  const allowed = [chosen, ...(clusterChoices[chosen ?? "path"] ?? [])]
  const stray = Object.entries(clusterChoices)
    .flat(2)
    .find((name) => given.includes(name) && !allowed.includes(name))
  if (stray === undefined) return undefined
  const needed = Object.keys(clusterChoices).filter((name) => clusterChoices[name]?.includes(stray))
  return chosen ? `${stray} cannot go with ${chosen}` : `${stray} needs ${needed.join(" or ")}`
}
