import { KubeError, type ResponseHead, type Subject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

const longestBody = 1024 * 1024

/** Fails with the server's refusal, in as many of its words as arrive. */
export const refusal = (
  request: Subject,
  { code, headers }: ResponseHead,
  bytes: Stream.Stream<Uint8Array, unknown>,
): Effect.Effect<never, KubeError> =>
  Effect.suspend(() => {
    let body = ""
    return bytes.pipe(
      Stream.decodeText(),
      Stream.runForEachWhile((text) => Effect.sync(() => (body += text).length < longestBody)),
      Effect.ignore,
      Effect.flatMap(() => Effect.fail(KubeError.fromResponse(request, { code, headers, body }))),
    )
  })
