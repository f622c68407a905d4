import { Check } from "@kubeverb/core"
import type * as Clock from "effect/Clock"
import type * as Duration from "effect/Duration"
import * as Result from "effect/Result"
import type { User } from "./auth/User.ts"
import { at, isRecord, textAt } from "./json.ts"
import type { PodBehaviors, PodOutcome } from "./pods/PodBehavior.ts"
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
  /** Calls the webhooks whose `url` is on loopback. Otherwise it calls only those that are supplied in process. */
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

/** The timing that the option `workloads` asks for, or what is wrong with it. */
export const timingOf = (option: true | WorkloadOptions): Result.Result<Timing, string> => {
  if (option !== true && !isRecord(option)) return Result.fail("workloads must be a boolean or an object")
  const given: WorkloadOptions = option === true ? {} : option
  const millis = (name: keyof WorkloadOptions): Result.Result<number, string> =>
    Check.duration(`workloads.${name}`, given[name] ?? 1000, { min: 0, max: "1 day" })
  return Result.all({
    podStartup: millis("podStartup"),
    podRunTime: millis("podRunTime"),
    podShutdown: millis("podShutdown"),
  })
}

const isUser = (user: unknown): boolean => {
  const groups = at(user, ["groups"]) ?? []
  return textAt(user, "username") !== "" && Array.isArray(groups) && groups.every((group) => typeof group === "string")
}

/** Every `PodOutcome`. */
export const podOutcomes: ReadonlyArray<PodOutcome> = ["Ready", "Unready", "Pending", "Succeeded", "Failed"]

/** Whether a value is a `PodOutcome`. */
export const isPodOutcome = (value: unknown): value is PodOutcome => podOutcomes.includes(value as PodOutcome)

const checkPods: Check.Rule = (option, pods) => {
  for (const [key, behavior] of Object.entries((pods ?? {}) as PodBehaviors)) {
    const outcome = behavior?.outcome
    if (outcome === undefined || typeof outcome === "function" || isPodOutcome(outcome)) continue
    return Result.fail(
      `${option}[${JSON.stringify(key)}].outcome must be a function or one of ${podOutcomes.join(", ")}`,
    )
  }
  return Result.void
}

/** The check of each option. None quotes a token. */
export const optionRules: Check.Rules<Options> = {
  objects: Check.rule(Array.isArray, "an array"),
  namespace: true,
  controllers: Check.flag,
  garbageCollection: Check.flag,
  workloads: true,
  pods: checkPods,
  tokens: Check.rule(
    (tokens) => isRecord(tokens) && !("" in tokens) && Object.values(tokens).every(isUser),
    "a map from each token to its user: { username, groups? }",
  ),
  loopbackWebhooks: Check.flag,
  clock: Check.rule((clock) => typeof (clock as Clock.Clock)?.currentTimeMillisUnsafe === "function", "a Clock"),
}
