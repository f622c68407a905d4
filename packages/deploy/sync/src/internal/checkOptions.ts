import { Check } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import type { SyncOptions } from "../options.ts"
import { guardedKinds } from "../write/stages.ts"

export const isNamespaceName = (name: unknown): name is string =>
  typeof name === "string" && /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/.test(name)

const isSetName = (name: unknown): boolean =>
  typeof name === "string" && name.length <= 63 && name.split(".").every(isNamespaceName)

const guardedNames = [...guardedKinds].map((kind) => kind.split(".")[0])

const isAllowDeleteEntry = (entry: unknown): boolean =>
  typeof entry === "string" && guardedNames.includes(entry.split("/")[0])

type Rule = readonly [isValid: (value: unknown) => boolean, expected: string]

/** The text "false", as from an environment variable, would otherwise count as true. */
const boolean: Rule = [Predicate.isBoolean, "true or false"]
const callback: Rule = [Predicate.isFunction, "a function"]

const rules: Record<Exclude<keyof SyncOptions, "set" | "namespace" | "timeout" | "concurrency">, Rule> = {
  prune: boolean,
  allowEmpty: boolean,
  adopt: boolean,
  force: boolean,
  revertEdits: boolean,
  managedNamespacesOnly: boolean,
  createNamespace: boolean,
  skipCheck: boolean,
  dryRun: boolean,
  wait: boolean,
  onProgress: callback,
  sourceOf: callback,
  holder: [(value) => typeof value === "string" && /^.{1,256}$/.test(value), "one line of at most 256 characters"],
  ranks: [
    (value) => Predicate.isObject(value) && Object.values(value).every(Number.isFinite),
    "a number for each kind",
  ],
  allowDelete: [
    (value) => Array.isArray(value) && value.every(isAllowDeleteEntry),
    `a list of KIND, KIND/NAME or KIND/NAMESPACE/NAME, where KIND is one of ${guardedNames.join(", ")}`,
  ],
}

const quote = (value: unknown): string =>
  typeof value === "string" ? JSON.stringify(value) : `a value of type ${typeof value}`

/** These have always taken `null` for "not given". */
const nullable = new Set(["ranks", "onProgress"])

/** Says what is wrong with the options, if anything is. */
export const checkOptions = (options: SyncOptions): string | undefined => {
  const { set, namespace, timeout, concurrency = 1 } = options
  if (!isSetName(set)) {
    return `a set's name has at most 63 lower-case letters, digits, "-" and ".", so it cannot be ${quote(set)}`
  }
  if (!isNamespaceName(namespace)) return `${quote(namespace)} cannot be the name of a namespace`
  for (const [name, [isValid, expected]] of Object.entries(rules)) {
    const value = options[name as keyof SyncOptions]
    const isGiven = value !== undefined && !(value === null && nullable.has(name))
    if (isGiven && !isValid(value)) return `${name} must be ${expected}`
  }
  return Check.firstProblem(Check.duration("timeout", timeout ?? 1), Check.integer("concurrency", concurrency))
}
