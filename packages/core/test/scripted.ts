import { type EncodedRequest, Kind, KubeError, type KubeResponse, Transport } from "@kubeverb/core"
import { Effect, Layer, Stream } from "effect"

export const Thing = Kind.make({ apiVersion: "example.com/v1", kind: "Thing", plural: "things", scope: "Namespaced" })

export const json = (value: unknown, code = 200): KubeResponse => ({
  code,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(value),
})

/** A transport that answers with `answer`, and keeps what it was sent. */
export const scripted = (
  answer: (request: EncodedRequest) => KubeResponse | Effect.Effect<KubeResponse, KubeError> = () => json({}),
  namespace = "home",
) => {
  const sent: Array<EncodedRequest> = []
  const send = (request: EncodedRequest) => {
    sent.push(request)
    const result = answer(request)
    return Effect.isEffect(result) ? result : Effect.succeed(result)
  }
  const transport = Transport.make({
    namespace,
    send,
    stream: (request) =>
      Effect.map(send(request), (whole) => ({ ...whole, body: Stream.make(new TextEncoder().encode(whole.body)) })),
    connect: (request) =>
      Effect.map(send(request), (whole) => ({
        ...whole,
        protocol: "",
        messages: Stream.empty,
        write: () => Effect.void,
      })),
  })
  return { sent, layer: Layer.effect(Transport, transport) }
}
