import { createHook } from "node:async_hooks"
import type { EventLoop } from "./EventLoop.ts"

const descriptions: ReadonlyArray<readonly [types: RegExp, description: string]> = [
  [/^(?:Timeout|Immediate)$/, "a real timer"],
  [/^(?:TCP|UDP|TLS|HTTP|PIPECONNECT|GETADDRINFO|QUERY)/, "the network"],
  [/^(?:FSREQ|FSEVENT|FILEHANDLE|STATWATCHER)/, "the file system"],
  [/^(?:PROCESSWRAP|WORKER)$/, "another process or thread"],
]

/** The first frame that is neither Node's, Effect's nor the simulation's own. */
const callerOf = (stack: string): string =>
  stack
    .split("\n")
    .find(
      (line) =>
        /^\s+at /.test(line) && !/node:|\/effect\/(?:dist|src)\/|\/runtime\/RealWorld\.|<anonymous>\)?$/.test(line),
    )
    ?.trim() ?? ""

/** Notices when code that runs in the simulation starts something outside it, which virtual time cannot wait for. */
export class RealWorld {
  /** What was started first, and where. */
  use: string | undefined
  readonly #pendingPromises = new Set<number>()
  readonly #hook: ReturnType<typeof createHook>

  constructor(loop: EventLoop) {
    this.#hook = createHook({
      init: (id, type) => {
        // Effect makes one of these each time that a fiber waits.
        if (type === "effect/Fiber") return
        if (type === "PROMISE" && loop.isRunningProgram) {
          loop.usesPromises = true
          this.#pendingPromises.add(id)
        }
        const [, description] = descriptions.find(([types]) => types.test(type)) ?? []
        if (description !== undefined) this.use ??= `${description} ${callerOf(new Error().stack ?? "")}`.trim()
      },
      promiseResolve: (id) => void this.#pendingPromises.delete(id),
    })
  }

  /** Whether the program has made a Promise that has not settled. */
  get hasPendingPromises(): boolean {
    return this.#pendingPromises.size > 0
  }

  /** Watches while `work` runs. That must not return to Node's event loop, or others' timers would be blamed on it. */
  async during<A>(work: () => Promise<A>): Promise<A> {
    this.#hook.enable()
    try {
      return await work()
    } finally {
      this.#hook.disable()
    }
  }
}
