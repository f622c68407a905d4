import { Check, type KubeError, type KubeRequest, type Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { connectionError, count, inject, type Options } from "./inject.ts"

/** Where to cut. */
export interface CutOptions extends Options {
  /** How many lines get through first (a watch sends one for each event), or a WebSocket's messages. By default 0. */
  readonly after?: number | undefined
}

type Bytes = Stream.Stream<Uint8Array, KubeError>

const lineFeed = 10

/** Splits a chunk after each line feed. */
function* pieces(chunk: Uint8Array): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < chunk.length; start = end) {
    end = chunk.indexOf(lineFeed, start) + 1 || chunk.length
    yield chunk.subarray(start, end)
  }
}

const cut = (request: KubeRequest, bytes: Bytes, after: number, counts: (piece: Uint8Array) => boolean): Bytes =>
  Stream.suspend(() => {
    let left = after
    const kept = left === 0 ? Stream.empty : Stream.takeUntil(bytes, (piece) => counts(piece) && --left === 0)
    const end = Stream.suspend(() =>
      left > 0 ? Stream.empty : Stream.fail(connectionError(request, "the stream was cut", true)),
    )
    return Stream.concat(kept, end)
  })

/** Breaks a stream or a WebSocket with `Unreachable`. Only those are counted, and one that ends sooner is left whole. */
export const cutStream = ({ after = 0, ...options }: CutOptions = {}): Middleware =>
  inject(
    options,
    (inner) => ({
      stream: (request) =>
        Effect.map(inner.stream(request), (response) => {
          const lines = Stream.flattenIterable(Stream.map(response.body, pieces))
          return { ...response, body: cut(request, lines, after, (piece) => piece.at(-1) === lineFeed) }
        }),
      connect: (request) =>
        Effect.map(inner.connect(request), (socket) => ({
          ...socket,
          messages: cut(request, socket.messages, after, () => true),
        })),
    }),
    Check.firstProblem(count(0)("after", after)),
  )
