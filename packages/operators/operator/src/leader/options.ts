import { hostname } from "node:os"
import { Check, Transport } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Result from "effect/Result"
import { checked, invalidOption, type OperatorError } from "../OperatorError.ts"

/** Which Lease to campaign for, and how. The defaults are client-go's. */
export interface LeaderElectionOptions {
  /** The name of the Lease. */
  readonly name: string
  /** By default the transport's. */
  readonly namespace?: string | undefined
  /** It must differ between replicas. By default the host's name and a random suffix. */
  readonly identity?: string | undefined
  /** How long a standby waits for an unchanged Lease before it takes over. By default 15 seconds. */
  readonly leaseDuration?: Duration.Input | undefined
  /** How long the leader goes on without a renewal. By default 10 seconds. */
  readonly renewDeadline?: Duration.Input | undefined
  /** The time between tries to acquire or renew. By default 2 seconds. */
  readonly retryPeriod?: Duration.Input | undefined
}

/** Times are in milliseconds. */
export interface LeaseSettings {
  readonly name: string
  readonly namespace: string
  readonly identity: string
  readonly leaseDuration: number
  readonly renewDeadline: number
  readonly retryPeriod: number
}

/** A pause between tries is up to this many times `retryPeriod`. */
export const jitter = 1.2

export const leaseOptionsProblem: (options: unknown) => string | undefined = Check.options<LeaderElectionOptions>({
  name: true,
  namespace: true,
  // An empty holder means that the Lease is free.
  identity: Check.rule((identity) => typeof identity === "string" && identity !== "", "a string that is not empty"),
  leaseDuration: true,
  renewDeadline: true,
  retryPeriod: true,
})

export const leaseSettings = Effect.fnUntraced(function* (
  options: LeaderElectionOptions,
): Effect.fn.Return<LeaseSettings, OperatorError, Transport> {
  const problem = leaseOptionsProblem(options)
  if (problem !== undefined) return yield* invalidOption(problem)
  const times = yield* checked(
    Result.all({
      leaseDuration: Check.duration("leaseDuration", options.leaseDuration ?? "15 seconds", { max: "1 day" }),
      renewDeadline: Check.duration("renewDeadline", options.renewDeadline ?? "10 seconds"),
      retryPeriod: Check.duration("retryPeriod", options.retryPeriod ?? "2 seconds"),
    }),
  )
  if (times.renewDeadline >= times.leaseDuration) {
    return yield* invalidOption("renewDeadline must be shorter than leaseDuration, or two replicas could lead at once")
  }
  if (times.retryPeriod * jitter >= times.renewDeadline) {
    return yield* invalidOption(`renewDeadline must be more than ${jitter} times retryPeriod`)
  }
  const suffix = (yield* Random.nextIntBetween(2 ** 44, 2 ** 48 - 1)).toString(16)
  const { name, namespace = (yield* Transport).namespace, identity = `${hostname()}_${suffix}` } = options
  return { name, namespace, identity, ...times }
})
