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
  /** Is told of an exception in a timer's callback, which would end a real process. */
  onUncaught = (_error: unknown): void => {}
  readonly #loop: EventLoop
  readonly #epoch: () => number
  #state: "running" | "paused" | "killed" = "running"
  readonly #held: Array<() => void> = []

  /** `epoch` returns what this process's wall clock showed when the run began. */
  constructor(loop: EventLoop, seed: string, epoch: () => number) {
    this.#loop = loop
    this.#epoch = epoch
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

  /** The process of a loop whose code is running now. */
  static current(loop: EventLoop): Process | undefined {
    return loop.owner.getStore() as Process | undefined
  }

  get wallTime(): number {
    return Math.floor(this.#epoch() + this.#loop.now)
  }

  get elapsed(): number {
    return this.#loop.now
  }

  /** Calls a function as this process's code, to which its timers and clocks then belong. */
  enter<A>(work: () => A): A {
    return this.#loop.owner.run(this, work)
  }

  /** As `setImmediate`. */
  schedule(callback: () => void): void {
    this.#loop.schedule(() => this.#runCallback(callback))
  }

  /** As `setTimeout`. It returns a way to cancel it. */
  after(millis: number, callback: () => void): () => void {
    return this.#loop.after(millis, () => this.#runCallback(callback))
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

  #runCallback(callback: () => void): void {
    this.#run(() => {
      this.#loop.mustSettlePromises = true
      try {
        this.enter(callback)
      } catch (error) {
        this.onUncaught(error)
      }
    })
  }

  #clock(epoch: () => number): Clock.Clock {
    const loop = this.#loop
    const currentTimeMillisUnsafe = (): number => this.wallTime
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
