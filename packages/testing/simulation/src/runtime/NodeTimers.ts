import type { Process } from "./Process.ts"

/** The fields in which Node keeps a timer's state. Clearing the timer sets `_destroyed`. */
type Timeout = NodeJS.Timeout & {
  readonly _idleTimeout: number
  readonly _repeat: number | null
  readonly _timerArgs: ReadonlyArray<unknown> | undefined
  readonly _onTimeout: ((...args: ReadonlyArray<unknown>) => void) | null
  readonly _destroyed: boolean
}

type Immediate = NodeJS.Immediate & {
  readonly _argv: ReadonlyArray<unknown> | undefined
  readonly _onImmediate: ((...args: ReadonlyArray<unknown>) => void) | null
  readonly _destroyed: boolean
}

/**
 * Fires in virtual time the timers that a run's code has asked of Node. Every timer API ends in one of Node's two timer
 * classes, so no function is replaced. Node itself never fires them, since a run does not return to its event loop.
 */
export class NodeTimers {
  readonly #timeouts = new Set<Timeout>()
  readonly #immediates = new Set<Immediate>()
  readonly #waiting = new Set<Timeout>()

  /** Whether any is yet to fire. */
  get isWaiting(): boolean {
    return [...this.#waiting].some((timeout) => !timeout._destroyed)
  }

  adoptTimeout(resource: object, process: Process): void {
    const timeout = resource as Timeout
    let cancel = (): void => {}
    const fire = (): void => {
      this.#waiting.delete(timeout)
      if (timeout._destroyed) return
      if (timeout._repeat !== null) arm()
      timeout._onTimeout?.(...(timeout._timerArgs ?? []))
    }
    const arm = (): Timeout => {
      cancel()
      cancel = process.after(Math.trunc(timeout._idleTimeout), fire)
      this.#waiting.add(timeout)
      return timeout
    }
    timeout.refresh = arm
    this.#timeouts.add(arm())
  }

  adoptImmediate(resource: object, process: Process): void {
    const immediate = resource as Immediate
    this.#immediates.add(immediate)
    process.schedule(() => immediate._destroyed || immediate._onImmediate?.(...(immediate._argv ?? [])))
  }

  /** Takes them all back from Node, which would otherwise fire them after the run. */
  clear(): void {
    for (const timeout of this.#timeouts) clearTimeout(timeout)
    for (const immediate of this.#immediates) clearImmediate(immediate)
  }
}
