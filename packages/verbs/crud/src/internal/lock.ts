import { KubeError, type KubeRequest } from "@kubeverb/core"
import * as Effect from "effect/Effect"

/** A writer conflicts only when another has got through, so this many can start at once and all succeed. */
const mostAttempts = 200

/** Reads and prepares a locked write, and does both again while the write itself meets a `Conflict`. */
export const untilSettled = Effect.fnUntraced(function* <Prepared, A, E, R, WriteR>(
  prepare: Effect.Effect<Prepared, E, R>,
  write: (prepared: Prepared) => Effect.Effect<A, KubeError, WriteR>,
): Effect.fn.Return<A, E | KubeError, R | WriteR> {
  for (let attempt = 1; ; attempt++) {
    const result = yield* Effect.result(write(yield* prepare))
    if (result._tag === "Success") return result.success
    if (result.failure.reason._tag !== "Conflict" || attempt === mostAttempts) return yield* result.failure
  }
})

/** A step that refuses the request if there is a problem. */
export const refuseIf =
  (problem: string | undefined) =>
  (request: KubeRequest): Effect.Effect<KubeRequest, KubeError> =>
    problem === undefined ? Effect.succeed(request) : Effect.fail(KubeError.invalid(request, problem))

/** The server reads an empty version as no lock at all. */
export const lockProblem = (resourceVersion: unknown): string | undefined =>
  resourceVersion === undefined || (typeof resourceVersion === "string" && /^(?!0*$)/.test(resourceVersion))
    ? undefined
    : "resourceVersion must be one that the server gave"
