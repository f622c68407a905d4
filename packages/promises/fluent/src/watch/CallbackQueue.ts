import { Check, type KubeObject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import type { WatchPhase } from "./api.ts"

/** How many changes may be queued before a concurrent watch stops reading. */
const maxBacklog = 1000

export const concurrency: Check.Rule = (option, value) => Check.integer(option, value, { max: Infinity })

/** One call of the callback. */
export interface Change {
  /** The namespace and the name, which an object shares with its successor. */
  readonly key: string
  readonly uid: string
  readonly object: KubeObject
  readonly phase: WatchPhase
}

/**
 * Calls back with up to `limit` changes at a time. Those of one object never overlap, and keep their order. With
 * a limit of 1, all keep their order. A call that fails is repeated, unless its object changes first.
 */
export class CallbackQueue {
  readonly #invoke: (change: Change) => Promise<boolean>
  readonly #permits: Semaphore.Semaphore | undefined
  readonly #retries = new Map<string, NodeJS.Timeout>()
  /** The last call in line for each object, or under `""` for all of them if there is no concurrency. */
  readonly #tails = new Map<string, Promise<void>>()
  #backlog = 0
  #onRoom: (() => void) | undefined
  #stopped = false

  /** `invoke` never rejects, and says whether it succeeded. */
  constructor(invoke: (change: Change) => Promise<boolean>, limit: number) {
    this.#invoke = invoke
    this.#permits = limit === 1 ? undefined : Semaphore.makeUnsafe(limit)
  }

  /** Resolves when the watch may read on: with no concurrency, after the first try. `retryAfter` is in milliseconds. */
  async deliver(change: Change, retryAfter: number): Promise<void> {
    const tried = this.#enqueue(change, retryAfter, () => true)
    if (this.#permits === undefined) await tried
    else if (this.#backlog >= maxBacklog) await new Promise<void>((resolve) => (this.#onRoom = resolve))
  }

  /** Resolves once each change that has been delivered so far has had its first try. */
  async tried(): Promise<void> {
    await Promise.all(this.#tails.values())
  }

  stop(): void {
    this.#stopped = true
    for (const timer of this.#retries.values()) clearTimeout(timer)
  }

  #enqueue(change: Change, retryAfter: number, isCurrent: () => boolean): Promise<void> {
    const call = async (): Promise<void> => {
      if (--this.#backlog < maxBacklog) this.#onRoom?.()
      if (!this.#stopped && isCurrent()) await this.#try(change, retryAfter)
    }
    const permits = this.#permits
    const line = permits ? change.key : ""
    this.#backlog++
    const tail = (this.#tails.get(line) ?? Promise.resolve()).then(async () => {
      await (permits ? Effect.runPromise(permits.withPermit(Effect.promise(call))) : call())
      if (this.#tails.get(line) === tail) this.#tails.delete(line)
    })
    this.#tails.set(line, tail)
    return tail
  }

  async #try(change: Change, retryAfter: number): Promise<void> {
    const { uid } = change
    clearTimeout(this.#retries.get(uid))
    this.#retries.delete(uid)
    if ((await this.#invoke(change)) || this.#stopped) return
    // A newer change may be ahead in the queue when this falls due, and the old one must not follow it.
    const retry = (): void => void this.#enqueue(change, retryAfter, () => this.#retries.get(uid) === timer)
    const timer = setTimeout(retry, retryAfter)
    this.#retries.set(uid, timer)
  }
}
