import * as Effect from "effect/Effect"
import { systemUser } from "../auth/User.ts"
import type { RequestContext } from "../request/Call.ts"
import type { Change } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import type { Controller } from "./Controller.ts"

/** Shows each change in the store to each controller, in order. */
export class ControllerLoop {
  /** How many callers are holding the collectors back. */
  holds = 0
  readonly #controllers: ReadonlyArray<Controller>
  /** The controllers that can be made to fall behind, and the changes that they have yet to see. */
  readonly #collectors: ReadonlyArray<Controller>
  readonly #missed: Array<Change> = []
  #isRunning = false

  constructor(controllers: ReadonlyArray<Controller>, collectors: ReadonlyArray<Controller>) {
    this.#controllers = controllers
    this.#collectors = collectors
  }

  get #canCollect(): boolean {
    return this.holds === 0 && this.#missed.length > 0
  }

  /**
   * Runs the controllers until they have nothing left to do. If one has to wait, they go on in a fiber of their own,
   * which neither holds up the request that woke them nor is interrupted with it.
   */
  *run({ server, store, now }: Omit<RequestContext, "user">): Task<void> {
    if (this.#isRunning || (store.unseen.length === 0 && !this.#canCollect)) return
    const task = this.#drain({ server, store, now, user: systemUser })
    let step = task.next()
    if (step.done) return
    const rest = Effect.gen(function* () {
      while (!step.done) step = task.next(yield* step.value)
    })
    const logged = Effect.tapDefect(rest, (defect) => Effect.logError("A controller of the mock failed:", defect))
    yield* Effect.forkDetach(logged, { startImmediately: true })
  }

  *#collect(context: RequestContext): Task<void> {
    for (const change of this.#missed.splice(0)) for (const react of this.#collectors) yield* react(context, change)
  }

  *#drain(context: RequestContext): Task<void> {
    const { unseen } = context.store
    this.#isRunning = true
    try {
      while (unseen.length > 0 || this.#canCollect) {
        for (const change of unseen.splice(0)) {
          for (const react of this.#controllers) yield* react(context, change)
          this.#missed.push(change)
          if (this.#canCollect) yield* this.#collect(context)
        }
        if (this.#canCollect) yield* this.#collect(context)
      }
    } finally {
      this.#isRunning = false
    }
  }
}
