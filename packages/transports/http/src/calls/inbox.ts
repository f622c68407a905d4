import type { KubeError } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"

/** Turns what a socket pushes into a Stream that is pulled. What came before an end or a failure is still delivered. */
export interface Inbox {
  readonly stream: Stream.Stream<Uint8Array, KubeError>
  readonly push: (chunk: Uint8Array) => void
  readonly end: () => void
  readonly fail: (error: KubeError) => void
}

const mostUnreadBytes = 64 * 1024
const mostUnreadChunks = 1024

/** Pauses `source` while too much is unread, so that a slow reader holds back the server and not our memory. */
export const makeInbox = (source: { pause(): void; resume(): void }): Effect.Effect<Inbox> =>
  Effect.map(Queue.unbounded<Uint8Array, KubeError | Cause.Done>(), (queue) => {
    let unread = 0
    const take = Effect.map(Queue.takeAll(queue), (chunks) => {
      for (const chunk of chunks) unread -= chunk.length
      source.resume()
      return chunks
    })
    return {
      stream: Stream.fromPull(Effect.succeed(take)),
      push: (chunk) => {
        unread += chunk.length
        if (unread >= mostUnreadBytes || Queue.sizeUnsafe(queue) >= mostUnreadChunks) source.pause()
        Queue.offerUnsafe(queue, chunk)
      },
      end: () => void Queue.endUnsafe(queue),
      fail: (error) => void Queue.failCauseUnsafe(queue, Cause.fail(error)),
    }
  })
