import * as Effect from "effect/Effect"
import { systemUser } from "../auth/User.ts"
import type { RequestContext } from "../request/Call.ts"
import type { Server } from "../Server.ts"
import type { Task } from "../Task.ts"
import type { Controller } from "./Controller.ts"
import { Holdable } from "./Holdable.ts"

/** Shows each change in the store to each controller, in order. */
export class ControllerLoop {
  private readonly controllers: ReadonlyArray<Controller>
  readonly collectors: Holdable
  private isRunning = false

  constructor(controllers: ReadonlyArray<Controller>, collectors: ReadonlyArray<Controller>) {
    this.collectors = new Holdable(collectors)
    this.controllers = controllers
  }

  /**
   * Runs the controllers until they have nothing left to do. If one has to wait, they go on in a fiber of their own,
   * which neither holds up the request that woke them nor is interrupted with it.
   */
  *run({ server, store, now }: Omit<RequestContext, "user">): Task<void> {
    if (this.isRunning || (store.unseen.length === 0 && !this.collectors.hasWork)) return
    const task = this.drain({ server, store, now, user: systemUser })
    let step = task.next()
    if (step.done) return
    const rest = Effect.gen(function* () {
      while (!step.done) step = task.next(yield* step.value)
    })
    const logged = Effect.tapDefect(rest, (defect) => Effect.logError("A controller of the mock failed:", defect))
    yield* Effect.forkDetach(logged, { startImmediately: true })
  }

  private *drain(context: RequestContext): Task<void> {
    const { unseen } = context.store
    this.isRunning = true
    try {
      while (unseen.length > 0 || this.collectors.hasWork) {
        for (const change of unseen.splice(0)) {
          for (const react of this.controllers) yield* react(context, change)
          this.collectors.missed.push(change)
          if (this.collectors.hasWork) yield* this.collectors.react(context)
        }
        if (this.collectors.hasWork) yield* this.collectors.react(context)
      }
    } finally {
      this.isRunning = false
    }
  }
}

/** A mock, and the controllers that react to its changes. */
export interface ControlledServer extends Server {
  readonly controllers: ControllerLoop
}
