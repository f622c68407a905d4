import { it as effectIt } from "@effect/vitest"
import { WorkQueue } from "@kubeverb/operator"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { checkModel } from "./model/check.ts"
import { makeWorld } from "./model/world.ts"

it("reads never go back, no change is lost and no needed write is skipped, on a model under faults", () => {
  const runs = Array.from({ length: 60 }, (_, seed) => checkModel(seed))
  expect(runs.reduce((sum, { unchanged }) => sum + unchanged, 0)).toBeGreaterThan(100)
})

effectIt.effect.each([1, 2, 3, 4, 5])("no key starves, whatever is added ahead of it (seed %i)", (seed) =>
  Effect.gen(function* () {
    const { below, pick } = makeWorld(seed)
    const keys = Array.from({ length: 50 }, (_, index) => String(index))
    const waitingSince = new Map<string, number>()
    let ran = 0
    let longest = 0
    const add = (key: string, priority: number) => {
      if (!waitingSince.has(key)) waitingSince.set(key, ran)
      queue.addUnsafe(key, priority)
    }
    const handler = (key: string) =>
      Effect.sync(() => {
        longest = Math.max(longest, ran++ - waitingSince.get(key)!)
        waitingSince.delete(key)
        // A few keys are always ready at a high priority.
        if (ran < 2000)
          for (const [each, priority] of [
            [keys[below(3)], 5],
            [keys[below(3)], 5],
            [pick(keys), pick([-100, 0])],
          ])
            add(each, priority)
      })
    const queue = yield* WorkQueue.make({ name: "starving", handler })
    for (const key of keys) add(key, -100)
    yield* queue.idle
    expect(ran).toBeGreaterThan(2000)
    expect(longest).toBeLessThanOrEqual(64 + 2 * keys.length)
  }),
)
