import { LargeIntegers, Transport, type Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"

/**
 * Gives the object or page that a verb has read with each integer past 2^53 as a `JSON.rawJSON` of its digits. As
 * numbers, two that differ only in their last digit would compare as equal.
 */
export const withExactIntegers = <A>(verb: Verb<A>): Verb<A> =>
  Transport.use((transport) => {
    let text = ""
    const send: typeof transport.send = (request) =>
      Effect.map(transport.send(request), (response) => ((text = response.body), response))
    return Effect.map(Effect.provideService(verb, Transport, { ...transport, send }), (read) =>
      LargeIntegers.restore(read, text),
    )
  })
