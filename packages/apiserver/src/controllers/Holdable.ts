import type { RequestContext } from "../request/Call.ts"
import type { Change } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import type { Controller } from "./Controller.ts"

/** Controllers that can be made to fall behind. They then see what they missed, in order. */
export class Holdable {
  readonly missed: Array<Change> = []
  /** How many callers are holding them back. */
  holds = 0
  private readonly controllers: ReadonlyArray<Controller>

  constructor(controllers: ReadonlyArray<Controller>) {
    this.controllers = controllers
  }

  get hasWork(): boolean {
    return this.holds === 0 && this.missed.length > 0
  }

  *react(context: RequestContext): Task<void> {
    for (const change of this.missed.splice(0)) for (const react of this.controllers) yield* react(context, change)
  }
}
