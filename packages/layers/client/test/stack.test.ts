import { expect, it } from "@effect/vitest"
import { KubeError, Transport } from "@kubeverb/core"
import { enrichErrors } from "@kubeverb/enrich"
import { retry } from "@kubeverb/middleware"
import { raw } from "@kubeverb/raw"
import { Effect, Layer } from "effect"

/** The first connection breaks after the request has gone, and no later one opens. */
const goingDown = () => {
  let tries = 0
  const send = (request) =>
    Effect.fail(KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent: tries++ === 0 }, "down"))
  return Layer.effect(Transport, Transport.make({ namespace: "default", send, stream: send, connect: send }))
}

it.live.each([
  ["outside", () => goingDown().pipe(retry({ delay: 0 }), enrichErrors())],
  ["inside", () => goingDown().pipe(enrichErrors(), retry({ delay: 0 }))],
])("does not say that nothing was sent after a try that may have been, with enrichErrors %s retry", ([, layer]) =>
  Effect.gen(function* () {
    const path = "/api/v1/namespaces/a/configmaps/b"
    const error = yield* Effect.flip(Effect.provide(raw(path, { method: "PUT", body: {} }), layer()))
    expect(error.message).toBe(`raw PUT ${path}: down. An earlier try may have taken effect.`)
    expect(error.reason.mayHaveBeenSent).toBe(true)
    expect(error.diagnosis).toBeUndefined()
  }),
)
