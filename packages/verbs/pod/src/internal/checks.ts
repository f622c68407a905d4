import { type Kind, KubeError, type KubeRequest } from "@kubeverb/core"
import * as Effect from "effect/Effect"

/** A step that refuses the request if there is a problem. */
export const refuseIf =
  (problem: string | undefined) =>
  (request: KubeRequest): Effect.Effect<KubeRequest, KubeError> =>
    problem === undefined ? Effect.succeed(request) : Effect.fail(KubeError.invalid(request, problem))

/** What is wrong with an option that must be a whole number, if it is given. */
export const rangeProblem = (
  what: string,
  value: number | undefined,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): string | undefined =>
  value === undefined || (Number.isInteger(value) && value >= least && value <= most)
    ? undefined
    : `${what} must be a whole number from ${least}${most === Number.MAX_SAFE_INTEGER ? " up" : ` to ${most}`}`

export const portProblem = (port: number | undefined): string | undefined =>
  rangeProblem("the port", port ?? Number.NaN, 1, 65_535)

export const podProblem = (kind: Kind): string | undefined =>
  kind?.kind === "Pod" ? undefined : "this needs a Pod: podsOf gives those of a workload or a Service"
