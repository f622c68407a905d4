// Seeded randomness, virtual time, and fibers that are pre-empted at random.
import { Clock, Context, Duration, Effect, Logger, Metric, Random, Scheduler } from "effect"

export const makeWorld = (seed: number) => {
  let state = Math.imul(seed + 1, 2654435761) >>> 0 || 1
  const next = () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
  const below = (count: number) => Math.floor(next() * count)
  const pick = <A>(items: ReadonlyArray<A>) => items[below(items.length)]!
  const tasks: Array<() => void> = []
  const timers = new Set<{ due: number; task: () => void }>()
  const preemption = pick([0, 0.02, 0.2])
  let now = 0

  const dispatcher = { scheduleTask: (task) => void tasks.push(task), flush: () => {} }
  const nanos = () => BigInt(Math.round(now * 1000)) * 1000n
  const clock: Clock.Clock = {
    currentTimeMillisUnsafe: () => Math.floor(now),
    currentTimeNanosUnsafe: nanos,
    monotonicTimeNanosUnsafe: nanos,
    currentTimeMillis: Effect.sync(() => Math.floor(now)),
    currentTimeNanos: Effect.sync(nanos),
    monotonicTimeNanos: Effect.sync(nanos),
    sleep: (duration) =>
      Effect.callback((resume) => {
        const timer = { due: now + Duration.toMillis(duration), task: () => resume(Effect.void) }
        timers.add(timer)
        return Effect.sync(() => timers.delete(timer))
      }),
  }
  const scheduler = {
    executionMode: "async" as const,
    makeDispatcher: () => dispatcher,
    shouldYield: (fiber) => fiber.currentOpCount >= 2048 || next() < preemption,
  }
  const context = Context.make(Scheduler.Scheduler, scheduler).pipe(
    Context.add(Clock.Clock, clock),
    Context.add(Random.Random, { nextIntUnsafe: () => below(2 ** 31), nextDoubleUnsafe: next }),
    Context.add(Metric.MetricRegistry, new Map()),
    Context.add(Logger.CurrentLoggers, new Set()),
  )

  /** Runs an Effect to its end, taking the tasks that are ready in any order. */
  const run = <A>(effect: Effect.Effect<A, unknown>): A => {
    const fiber = Effect.runForkWith(context)(effect)
    for (let steps = 0; fiber.pollUnsafe() === undefined; steps++) {
      if (steps > 3_000_000) throw new Error("it never settles")
      if (tasks.length > 0) tasks.splice(below(tasks.length), 1)[0]!()
      else {
        const timer = [...timers].reduce((first, each) => (each.due < first.due ? each : first))
        timers.delete(timer)
        now = Math.max(now, timer.due)
        timer.task()
      }
    }
    return Effect.runSync(fiber.pollUnsafe()!)
  }
  const log: Array<string> = []
  const note = (text: string) => log.push(`${now} ${text}`)
  return { log, note, run, below, pick, chance: (probability: number) => next() < probability, now: () => now }
}

export type World = ReturnType<typeof makeWorld>
