import { createHook } from "node:async_hooks"
import type { EventLoop } from "./EventLoop.ts"
import { NodeTimers } from "./NodeTimers.ts"
import { Process } from "./Process.ts"
import { virtualClocks } from "./virtualClocks.ts"

const descriptions: ReadonlyArray<readonly [types: RegExp, description: string]> = [
  [/^(?:TCP|UDP|TLS|HTTP|PIPECONNECT|GETADDRINFO|QUERY)/, "the network"],
  [/^(?:FSREQ|FSEVENT|FILEHANDLE|STATWATCHER)/, "the file system"],
  [/^(?:PROCESSWRAP|WORKER)$/, "another process or thread"],
]

/** The first frame below `hook` that is the user's, or failing that a library's. */
const callerOf = (hook: (...args: never) => void): string => {
  const { stackTraceLimit } = Error
  const trace = { stack: "" }
  // Node's own frames alone can exceed the usual limit.
  Error.stackTraceLimit = 50
  Error.captureStackTrace(trace, hook)
  Error.stackTraceLimit = stackTraceLimit
  const frames = trace.stack.split("\n").filter((line) => /:\d+\)?$/.test(line) && !/[ (]node:/.test(line))
  return (frames.find((line) => !line.includes("node_modules")) ?? frames[0] ?? "").trim()
}

/** What lies between a run's code and Node: it puts timers and clocks on virtual time, and notices real I/O. */
export class RealWorld {
  /** What I/O was started first, and where. */
  use: string | undefined
  readonly #loop: EventLoop
  readonly #pendingPromises = new Set<number>()
  readonly #timers = new NodeTimers()

  constructor(loop: EventLoop) {
    this.#loop = loop
  }

  /** Whether the program has made a Promise that has not settled, and that no timer can settle. */
  get hasPendingPromises(): boolean {
    return this.#pendingPromises.size > 0 && !this.#timers.isWaiting
  }

  /** Is in force while `work` runs, which must not return to Node's event loop. */
  async during<A>(work: () => Promise<A>): Promise<A> {
    const hook = createHook({ init: this.#onInit, promiseResolve: (id) => void this.#pendingPromises.delete(id) })
    const restoreClocks = virtualClocks(() => Process.current(this.#loop))
    hook.enable()
    try {
      return await work()
    } finally {
      hook.disable()
      restoreClocks()
      this.#timers.clear()
      this.#loop.owner.disable()
    }
  }

  readonly #onInit = (id: number, type: string, _trigger: number, resource: object): void => {
    // Effect makes one of these each time that a fiber waits.
    const process = type === "effect/Fiber" ? undefined : Process.current(this.#loop)
    if (process === undefined) return
    if (type === "Timeout") return this.#timers.adoptTimeout(resource, process)
    if (type === "Immediate") return this.#timers.adoptImmediate(resource, process)
    if (type === "PROMISE" || type === "Microtask" || type === "TickObject") this.#loop.usesPromises = true
    if (type === "PROMISE" && this.#loop.isRunningProgram) this.#pendingPromises.add(id)
    const [, description] = descriptions.find(([types]) => types.test(type)) ?? []
    if (description !== undefined) this.use ??= `${description} ${callerOf(this.#onInit)}`.trim()
  }
}
