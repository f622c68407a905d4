import { KubeRequest, Middleware, Transport } from "@kubeverb/core"
import { Effect, Layer, Stream } from "effect"

export const v4 = "v4.channel.k8s.io"
export const v5 = "v5.channel.k8s.io"

export const textOf = (bytes) => Stream.mkString(Stream.decodeText(bytes))
export const texts = (lines) => Stream.runCollect(Stream.map(lines, ({ text }) => text))
export const failure = (effect) => Effect.map(Effect.flip(effect), ({ reason, message }) => [reason._tag, message])

/** As `cat` behaves. */
export const cat = ({ stdin, stdout }) => Effect.as(Stream.runForEach(stdin, stdout), {})

/** Has the far end see a client that offers only version 4, so that it answers as an older server does. */
export const onlyV4 = Middleware.around(
  Middleware.make((request, next) => next(KubeRequest.setHeaders({ "sec-websocket-protocol": v4 })(request))),
)

export const frame = (channel: number, data) => Buffer.concat([Buffer.of(channel), Buffer.from(data)])

/** A transport whose streams and sockets give exactly these pieces. */
export const giving = (pieces, { protocol = v5, write = () => Effect.void } = {}) => {
  const stream = Array.isArray(pieces) ? Stream.fromArray(pieces) : pieces
  const calls = {
    send: () => Effect.die("nothing should be sent"),
    stream: () => Effect.succeed({ code: 200, headers: {}, body: stream }),
    connect: () => Effect.succeed({ code: 101, headers: {}, protocol, messages: stream, write }),
  }
  return Effect.provide(Layer.effect(Transport, Transport.make({ namespace: "default", ...calls })))
}

/** Cuts bytes at these offsets. */
export const cut = (bytes: Uint8Array, offsets: Array<number>) => {
  const ends = [...offsets.map((offset) => offset % (bytes.length + 1)).toSorted((a, b) => a - b), bytes.length]
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end))
}

/** An endless source of 64 KiB pieces, and how many were taken from it once that number has stopped growing. */
export const flood = () => {
  const piece = Buffer.from(`${"x".repeat(1023)}\n`.repeat(64))
  let taken = 0
  const settled = Effect.gen(function* () {
    for (let before = -1; taken === 0 || (taken !== before && taken < 4096);) {
      before = taken
      yield* Effect.sleep("100 millis")
    }
    return taken
  })
  return { source: Stream.fromEffectRepeat(Effect.sync(() => (taken++, piece))).pipe(Stream.take(4096)), settled }
}
