import * as Effect from "effect/Effect"
import * as Random from "effect/Random"

/** A generator of its own for each seed. */
export const seeded = (seed: string): Random.Random => Effect.runSync(Random.withSeed(Random.Random, seed))

/** One of some choices. */
export const pick = <A>(random: Random.Random, choices: ReadonlyArray<A>): A =>
  choices[Math.floor(random.nextDoubleUnsafe() * choices.length)] as A
