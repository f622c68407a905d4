import { AsyncLocalStorage } from "node:async_hooks"
import type { Random } from "effect/Random"

interface Timer {
  readonly due: number
  readonly task: () => void
}

/** The tasks and timers of one run, in virtual time. It never returns to Node's own event loop. */
export class EventLoop {
  /** Milliseconds since the run began. */
  now = 0
  /** While it is set, tasks run in its order rather than in their own. */
  shuffle: Random | undefined
  /** How many tasks have run since time last moved, and how many timers have fired in all. */
  tasksThisInstant = 0
  timersFired = 0
  /** Set when the program has made a Promise, after which each pause must let Promises settle. */
  usesPromises = false
  /** Whether a task is running, as opposed to the loop itself. */
  isRunningProgram = false
  /** Set by a task after which Promises must settle before the next one runs, as they do after a timer of Node's. */
  mustSettlePromises = false
  /** The process whose code is running. It follows that code through fibers, Promises and callbacks. */
  readonly owner: AsyncLocalStorage<object> = new AsyncLocalStorage()
  readonly #tasks: Array<() => void> = []
  /** The last is due first. */
  readonly #timers: Array<Timer> = []

  get isIdle(): boolean {
    return this.#tasks.length === 0
  }

  schedule(task: () => void): void {
    this.#tasks.push(task)
  }

  /** Runs a task later, and returns a way to cancel it. */
  after(millis: number, task: () => void): () => void {
    const timer = { due: this.now + millis, task }
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due > timer.due) + 1, 0, timer)
    return () => {
      const index = this.#timers.lastIndexOf(timer)
      if (index >= 0) this.#timers.splice(index, 1)
    }
  }

  /** Lets a little time pass without waiting for the tasks. */
  advance(millis: number): void {
    this.now += millis
    this.tasksThisInstant = 0
  }

  /**
   * Runs tasks, and when none is left jumps to the next timer. `shouldStop` is asked after each task. It also returns
   * once nothing is left to do before `deadline`, which is then the time.
   */
  async run(shouldStop: () => boolean, deadline: () => number): Promise<void> {
    while (!shouldStop()) {
      const task = this.#takeDueTimer() ?? this.#takeTask()
      if (task !== undefined) {
        this.tasksThisInstant++
        this.isRunningProgram = true
        task()
        this.isRunningProgram = false
        if (this.mustSettlePromises) await this.#settlePromises()
        continue
      }
      if (this.usesPromises) await this.#settlePromises()
      if (!this.isIdle || shouldStop()) continue
      const next = this.#timers.at(-1)?.due ?? Infinity
      const limit = deadline()
      const until = Math.min(next, limit)
      if (until > this.now && until < Infinity) this.advance(until - this.now)
      if (next > limit || next === Infinity) return
    }
  }

  /** Lets every Promise settle that can without real I/O. A tick that a microtask queues runs after the last microtask. */
  #settlePromises(): Promise<void> {
    this.mustSettlePromises = false
    return new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)))
  }

  #takeDueTimer(): (() => void) | undefined {
    if ((this.#timers.at(-1)?.due ?? Infinity) > this.now) return undefined
    this.timersFired++
    return this.#timers.pop()?.task
  }

  #takeTask(): (() => void) | undefined {
    if (this.shuffle === undefined) return this.#tasks.shift()
    return this.#tasks.splice(Math.floor(this.shuffle.nextDoubleUnsafe() * this.#tasks.length), 1)[0]
  }
}
