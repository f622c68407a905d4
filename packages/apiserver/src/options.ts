import { Check } from "@kubeverb/core"
import type * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Result from "effect/Result"
import type { User } from "./auth/User.ts"
import { isRecord, textAt } from "./json.ts"
import type { PodBehavior, PodBehaviors, PodOutcome } from "./pods/PodBehavior.ts"
import type { Seed } from "./seed.ts"

/** How a mock starts. */
export interface Options {
  /** Objects to start with, in any order, CRDs among them. They keep their status and uid; missing namespaces are made. */
  readonly objects?: ReadonlyArray<Pick<Seed, "apiVersion" | "kind"> | Seed> | undefined
  /** The transport's default namespace, which is made if need be. By default `"default"`. */
  readonly namespace?: string | undefined
  /**
   * By default, as in a cluster, garbage is collected, quotas and disruption budgets get their status, and a Pod needs
   * its ServiceAccount. `false` leaves a bare API server, as envtest starts it.
   */
  readonly controllers?: boolean | undefined
  /** Deletes objects whose owners are gone, and empties deleted namespaces. It is on with `controllers` or `workloads`. */
  readonly garbageCollection?: boolean | undefined
  /** Runs workloads: they make Pods, which start and stop, and claims are bound. */
  readonly workloads?: boolean | WorkloadOptions | undefined
  /** What pods give for logs, exec, attach, port-forward and proxy. The Pods themselves must also exist. */
  readonly pods?: PodBehaviors | undefined
  /** The user of each bearer token, beside the ServiceAccount tokens that the mock issues. Any other token gets a 401. */
  readonly tokens?: Readonly<Record<string, User>> | undefined
  /** Calls the webhooks whose `url` is on loopback, beside those supplied in process. By default only a served mock does. */
  readonly loopbackWebhooks?: boolean | undefined
  /** The clock of its timestamps, watch timeouts and token expiry. By default that of whoever makes a request. */
  readonly clock?: Clock.Clock | undefined
}

/** How long the pods of a mock take, on its clock. Each is by default one second. */
export interface WorkloadOptions {
  /** From being scheduled to running. */
  readonly podStartup?: Duration.Input | undefined
  /** From running to exiting, for a pod that succeeds or fails. */
  readonly podRunTime?: Duration.Input | undefined
  /** From being deleted to being gone, unless its grace period is shorter. */
  readonly podShutdown?: Duration.Input | undefined
}

/** The same in milliseconds. */
export type Timing = Readonly<Record<keyof WorkloadOptions, number>>

/** The timing that the option `workloads` asks for. */
export const timingOf = (option: true | WorkloadOptions): Timing => {
  const { podStartup = 1000, podRunTime = 1000, podShutdown = 1000 } = option === true ? {} : option
  return {
    podStartup: Duration.toMillis(podStartup),
    podRunTime: Duration.toMillis(podRunTime),
    podShutdown: Duration.toMillis(podShutdown),
  }
}

/** Every `PodOutcome`. */
export const podOutcomes: ReadonlyArray<PodOutcome> = ["Ready", "Unready", "Pending", "Succeeded", "Failed"]

/** Whether a value is a `PodOutcome`. */
export const isPodOutcome = (value: unknown): value is PodOutcome => podOutcomes.includes(value as PodOutcome)

/** The rule of an option that holds options of its own. */
const nested = <Inner>(rules: Check.Rules<Inner>): Check.Rule => {
  const byName = new Map<string, Check.Rule | true>(Object.entries(rules))
  const problemWithNames = Check.options(Object.fromEntries([...byName.keys()].map((name) => [name, true])))
  return (option, value) => {
    const problem = problemWithNames(value)
    if (problem) return Result.fail(`in ${option}, ${problem}`)
    return Result.all(
      Object.entries(value ?? {}).map(([name, inner]) => {
        const rule = byName.get(name)
        return typeof rule === "function" && inner !== undefined ? rule(`${option}.${name}`, inner) : Result.void
      }),
    )
  }
}

const podTime: Check.Rule = (option, value) => Check.duration(option, value, { min: 0, max: "1 day" })

const checkTiming = nested<WorkloadOptions>({ podStartup: podTime, podRunTime: podTime, podShutdown: podTime })

const checkWorkloads: Check.Rule = (option, value) => {
  if (isRecord(value)) return checkTiming(option, value)
  return typeof value === "boolean" ? Result.void : Result.fail(`${option} must be a boolean or an object`)
}

const isFunction = (value: unknown): boolean => typeof value === "function"

const checkBehavior = nested<PodBehavior>({
  outcome: Check.rule((it) => isFunction(it) || isPodOutcome(it), `a function or one of ${podOutcomes.join(", ")}`),
  logs: Check.rule((logs) => isFunction(logs) || typeof logs === "string", "text or a function"),
  exec: Check.callback,
  attach: Check.callback,
  portForward: Check.callback,
  proxy: Check.callback,
})

const checkPods: Check.Rule = (option, pods) =>
  isRecord(pods)
    ? Result.all(Object.entries(pods).map(([key, it]) => checkBehavior(`${option}[${JSON.stringify(key)}]`, it)))
    : Result.fail(`${option} must be a map from the names of pods to what they do`)

const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every((it) => typeof it === "string")

const checkUser = nested<User>({
  username: true,
  uid: Check.rule((uid) => typeof uid === "string", "text"),
  groups: Check.rule(isTexts, "a list of names"),
  extra: Check.rule((extra) => isRecord(extra) && Object.values(extra).every(isTexts), "a map of lists"),
})

const checkTokens: Check.Rule = (option, tokens) =>
  isRecord(tokens) && !("" in tokens) && Object.values(tokens).every((user) => textAt(user, "username"))
    ? Result.all(Object.values(tokens).map((user) => checkUser(`${option}[…]`, user)))
    : Result.fail(`${option} must be a map from each token to its user: { username, groups? }`)

/** The check of each option. None quotes a token. */
export const optionRules: Check.Rules<Options> = {
  objects: Check.rule(Array.isArray, "an array"),
  namespace: Check.rule((name) => typeof name === "string", "text"),
  controllers: Check.flag,
  garbageCollection: Check.flag,
  workloads: checkWorkloads,
  pods: checkPods,
  tokens: checkTokens,
  loopbackWebhooks: Check.flag,
  clock: Check.rule((clock) => typeof (clock as Clock.Clock)?.currentTimeMillisUnsafe === "function", "a Clock"),
}
