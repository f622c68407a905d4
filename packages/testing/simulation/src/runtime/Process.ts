import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Metric from "effect/Metric"
import * as Random from "effect/Random"
import * as Scheduler from "effect/Scheduler"
import type { EventLoop } from "./EventLoop.ts"
import { seeded } from "./seeded.ts"

/** Under shuffling, the chance that a fiber gives way before any one of its operations. */
const preemptionChance = 0.02

const toNanos = (millis: number): bigint => BigInt(Math.round(millis * 1000)) * 1000n

/**
 * The Scheduler, Clock and Random of one simulated process. Killing it freezes its fibers where they are: an
 * interruption would run their finalizers, and a crash does not.
 */
export class Process {
  readonly context: Context.Context<never>
  readonly #loop: EventLoop
  #state: "running" | "paused" | "killed" = "running"
  readonly #held: Array<() => void> = []

  /** `epoch` returns what this process's wall clock showed when the run began. */
  constructor(loop: EventLoop, seed: string, epoch: () => number) {
    this.#loop = loop
    const dispatcher = { scheduleTask: (task: () => void) => loop.schedule(() => this.#run(task)), flush: () => {} }
    const scheduler: Scheduler.Scheduler = {
      executionMode: "async",
      makeDispatcher: () => dispatcher,
      // A fiber can be resumed directly by another's. If its process is not running, it then stops at once.
      shouldYield: (fiber) =>
        this.#state !== "running" ||
        fiber.currentOpCount >= 2048 ||
        (loop.shuffle !== undefined && loop.shuffle.nextDoubleUnsafe() < preemptionChance),
    }
    this.context = Context.make(Scheduler.Scheduler, scheduler).pipe(
      Context.add(Clock.Clock, this.#clock(epoch)),
      Context.add(Random.Random, seeded(seed)),
      Context.add(Metric.MetricRegistry, new Map()),
    )
  }

  kill(): void {
    this.#state = "killed"
  }

  pause(): void {
    if (this.#state === "running") this.#state = "paused"
  }

  /** What was ready to run goes before the timers that fell due, which is the worse order for a leader. */
  resume(): void {
    if (this.#state !== "paused") return
    this.#state = "running"
    for (const task of this.#held.splice(0)) this.#loop.schedule(() => this.#run(task))
  }

  #run(task: () => void): void {
    if (this.#state === "running") task()
    else if (this.#state === "paused") this.#held.push(task)
  }

  #clock(epoch: () => number): Clock.Clock {
    const loop = this.#loop
    const currentTimeMillisUnsafe = (): number => Math.floor(epoch() + loop.now)
    const currentTimeNanosUnsafe = (): bigint => BigInt(epoch()) * 1_000_000n + toNanos(loop.now)
    const monotonicTimeNanosUnsafe = (): bigint => toNanos(loop.now)
    return {
      currentTimeMillisUnsafe,
      currentTimeNanosUnsafe,
      monotonicTimeNanosUnsafe,
      currentTimeMillis: Effect.sync(currentTimeMillisUnsafe),
      currentTimeNanos: Effect.sync(currentTimeNanosUnsafe),
      monotonicTimeNanos: Effect.sync(monotonicTimeNanosUnsafe),
      sleep: (duration) => {
        const millis = Duration.toMillis(duration)
        if (millis <= 0) return Effect.yieldNow
        if (millis === Infinity) return Effect.never
        return Effect.callback((resume) => Effect.sync(loop.after(millis, () => this.#run(() => resume(Effect.void)))))
      },
    }
  }
}
