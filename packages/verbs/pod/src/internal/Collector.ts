import { KubeError, type KubeRequest } from "@kubeverb/core"
import * as Effect from "effect/Effect"

/** Gathers the pieces of one channel, up to a limit. */
export interface Collector {
  readonly add: (data: Uint8Array) => Effect.Effect<void, KubeError>
  readonly text: () => string
}

/** `tooMuch` is what the error says past `mostBytes`. */
export const makeCollector = (request: KubeRequest, mostBytes: number, tooMuch: string): Collector => {
  const pieces: Array<Uint8Array> = []
  let size = 0
  return {
    add: (data) =>
      Effect.suspend(() => {
        size += data.length
        if (size > mostBytes) return Effect.fail(KubeError.make(request, { _tag: "TooLarge" }, tooMuch))
        pieces.push(data)
        return Effect.void
      }),
    text: () => Buffer.concat(pieces).toString(),
  }
}
