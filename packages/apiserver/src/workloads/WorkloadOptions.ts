import { Check } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Result from "effect/Result"
import { isRecord } from "../json.ts"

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
