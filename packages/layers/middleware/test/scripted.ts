import { type EncodedRequest, KubeError, KubeRequest, type Middleware, Transport, Verb } from "@kubeverb/core"
import { Clock, Effect, Layer, Logger, References, Stream } from "effect"

interface Sent extends EncodedRequest {
  at: number
}
type Reply = { code?: number; headers?: Record<string, string>; body?: string }
type Script = (request: EncodedRequest, index: number) => Reply | Effect.Effect<Reply, KubeError>

/** A transport that answers by script, under a middleware. `sent` is what reached it, and when. */
export const scripted = (middleware: Middleware, script: Script = () => ({})) => {
  const sent: Array<Sent> = []
  const send = Effect.fnUntraced(function* (request: EncodedRequest) {
    sent.push({ ...request, at: yield* Clock.currentTimeMillis })
    const reply = script(request, sent.length - 1)
    return { code: 200, headers: {}, body: "{}", ...(Effect.isEffect(reply) ? yield* reply : reply) }
  })
  const transport = Transport.make({
    namespace: "default",
    send,
    stream: (request) =>
      Effect.map(send(request), (head) => ({ ...head, body: head.code === 200 ? Stream.never : Stream.empty })),
    connect: (request) =>
      Effect.map(send(request), (head) => ({
        ...head,
        protocol: "",
        messages: Stream.never,
        write: () => Effect.void,
      })),
  })
  return { sent, provide: Effect.provide(middleware(Layer.effect(Transport, transport))) }
}

export const pod = "/api/v1/namespaces/default/pods/web"

const modes = { send: Verb.send, stream: Verb.stream, connect: Verb.connect }

/** Makes a call of any mode, as `raw` does: with no target. */
export const call = ({ mode = "send", ...fields }: Partial<KubeRequest> = {}) =>
  Effect.scoped(modes[mode](KubeRequest.make({ verb: "raw", path: pod, ...fields })) as Verb<{ code: number }>)

export const broken = (request: KubeRequest, mayHaveBeenSent: boolean) =>
  Effect.fail(KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent }, "the connection broke"))

export const captureLogs = () => {
  const logs: Array<{ level: string; text: string; annotations: object }> = []
  const logger = Logger.make(({ logLevel, message, fiber }) => {
    logs.push({ level: logLevel, text: String(message), annotations: fiber.getRef(References.CurrentLogAnnotations) })
  })
  return { logs, capture: Effect.provide(Logger.layer([logger])) }
}
