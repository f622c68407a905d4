import type { Change } from "../cache/ResourceCache.ts"
import type { WorkQueue } from "../queue/WorkQueue.ts"
import { describeChange } from "./describeChange.ts"

/** Has an object reconciled, and says why. */
export type Enqueue = (key: string, cause: Change | string, priority?: number) => void

const maxCauses = 5

/** Why each object is in the work queue. */
export class Causes {
  readonly #inDetail: boolean
  readonly #pending = new Map<string, Array<string>>()
  /** What is left as the cause if nothing else comes first. */
  readonly #timers = new Map<string, string>()
  /** One change can queue thousands of objects. */
  #last: { readonly change: Change; readonly text: string } | undefined

  /** Without `inDetail`, nothing is compared. */
  constructor(inDetail: boolean) {
    this.#inDetail = inDetail
  }

  /** Returns the function that adds keys to a queue, and their causes to this. */
  feeding(queue: () => Pick<WorkQueue, "addUnsafe">): Enqueue {
    return (key, cause, priority) => {
      const causes = this.#pending.get(key) ?? []
      this.#pending.set(key, causes)
      if (causes.length <= maxCauses) {
        const text = causes.length === maxCauses ? "and more" : this.#describe(cause)
        if (!causes.includes(text)) causes.push(text)
      }
      queue().addUnsafe(key, priority)
    }
  }

  setTimer(key: string, cause: string): void {
    this.#timers.set(key, cause)
  }

  /** The cause of the reconcile that starts now. */
  take(key: string): string {
    const cause = this.#pending.get(key)?.join("; ") ?? this.#timers.get(key) ?? "it was queued"
    this.#pending.delete(key)
    this.#timers.delete(key)
    return cause
  }

  #describe(change: Change | string): string {
    if (typeof change === "string") return change
    if (this.#last?.change !== change) this.#last = { change, text: describeChange(change, this.#inDetail) }
    return this.#last.text
  }
}
