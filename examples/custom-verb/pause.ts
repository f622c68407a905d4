// A verb of your own is written as the built-in ones are: build a request, send it, decode the answer.
import { KubeRequest, Verb } from "@kubeverb/core"
import { Deployment } from "@kubeverb/kinds"
import { Effect } from "effect"

export const pause = (name: string, options?: Verb.WriteOptions): Verb<Deployment> =>
  Verb.request("pause", Deployment, { name, namespace: options?.namespace }).pipe(
    Effect.map(KubeRequest.mergePatch({ spec: { paused: true } })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.decode(Deployment)),
  )
