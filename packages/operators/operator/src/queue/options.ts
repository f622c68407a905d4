import { Check } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Result from "effect/Result"

/** How a work queue, or a controller, runs its keys. */
export interface QueueOptions {
  /** How many keys may run at once. By default 1. */
  readonly concurrency?: number | undefined
  /** How long one key may run before it is interrupted and retried. By default 10 minutes. */
  readonly timeout?: Duration.Input | undefined
  /** The wait after a failure, which doubles each time. By default from 5 ms to 1,000 seconds. */
  readonly backoff?:
    | { readonly min?: Duration.Input | undefined; readonly max?: Duration.Input | undefined }
    | undefined
}

/** Times are in milliseconds. */
export interface QueueSettings {
  readonly concurrency: number
  readonly timeout: number
  readonly minBackoff: number
  readonly maxBackoff: number
}

const backoffProblem = Check.options<NonNullable<QueueOptions["backoff"]>>({ min: true, max: true })

/** `queueSettings` checks the values. */
export const queueRules: Check.Rules<QueueOptions> = {
  concurrency: true,
  timeout: true,
  backoff: (option, value) => {
    const problem = backoffProblem(value)
    return problem === undefined ? Result.void : Result.fail(`${option}: ${problem}`)
  },
}

export const queueSettings = (options: QueueOptions): Result.Result<QueueSettings, string> =>
  Result.all({
    concurrency: Check.integer("concurrency", options.concurrency ?? 1, { max: Infinity }),
    timeout: Check.duration("timeout", options.timeout ?? "10 minutes"),
    minBackoff: Check.duration("backoff.min", options.backoff?.min ?? "5 millis", { max: "1 day" }),
    maxBackoff: Check.duration("backoff.max", options.backoff?.max ?? "1000 seconds", { max: "1 day" }),
  })
