import { expect } from "@effect/vitest"
import { type KubeError, Middleware } from "@kubeverb/core"
import { enrichErrors } from "@kubeverb/enrich"
import { Effect } from "effect"

/** The enriched error of a call, checked to differ from the plain one only by its diagnosis. */
export const diagnosed = Effect.fnUntraced(function* <A, R>(call: Effect.Effect<A, KubeError, R>) {
  const plain = yield* Effect.flip(call)
  // A slow machine must not cost a diagnosis.
  const error = yield* Effect.flip(Middleware.around(enrichErrors({ timeout: "1 minute" }))(call))
  expect([plain.diagnosis, error.reason._tag, error.code]).toEqual([undefined, plain.reason._tag, plain.code])
  if (error.diagnosis) expect(error.message).toContain(`${error.diagnosis.summary} ${error.diagnosis.remedy}`)
  return error
})

export const diagnosis = <A, R>(call: Effect.Effect<A, KubeError, R>) =>
  Effect.map(diagnosed(call), (error) => error.diagnosis)
