import { Transport, type TransportService } from "@kubeverb/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import { Process } from "../runtime/Process.ts"
import { describeCause } from "./Journal.ts"
import type { World } from "./World.ts"

/** The kubelet's CrashLoopBackOff. */
const minRestartMillis = 10_000
const maxRestartMillis = 300_000

/** One copy of the program, through its crashes and restarts. */
export class Replica {
  readonly name: string
  process: Process | undefined
  /** How far its wall clock is ahead. */
  skew = 0
  isCutOff = false
  isDown = false
  /** Why it last failed by itself, when, and how many times in a row. */
  lastFailure: { readonly detail: string; readonly time: number; readonly count: number } | undefined
  readonly #world: World
  readonly #connect: (replica: Replica) => Effect.Effect<TransportService>
  #fiber: Fiber.Fiber<unknown, unknown> | undefined
  #isStopping = false
  #starts = 0
  #cancelStart = (): void => {}

  constructor(world: World, name: string, connect: (replica: Replica) => Effect.Effect<TransportService>) {
    this.#world = world
    this.name = name
    this.#connect = connect
  }

  /** Whether it has failed three times in a row, lately, and well after the faults had ended. */
  isCrashLooping(faultsEnd: number): boolean {
    const { count = 0, time = 0 } = this.lastFailure ?? {}
    return count >= 3 && this.#world.loop.now - time <= 2 * maxRestartMillis && time - faultsEnd > maxRestartMillis
  }

  start(): void {
    const world = this.#world
    const { loop, journal } = world
    if (this.#starts > 0) journal.note(this.name, "starts again")
    const process = new Process(loop, `${world.seed} ${this.name} ${this.#starts++}`, () => world.epoch + this.skew)
    const program = Effect.provideServiceEffect(Effect.scoped(world.scenario.program), Transport, this.#connect(this))
    const services = Context.mergeAll(world.services, process.context, journal.logger(this.name))
    this.process = process
    this.isDown = false
    this.#fiber = Effect.runForkWith(services as Context.Context<unknown>)(Effect.andThen(Effect.yieldNow, program))
    this.#fiber.addObserver((exit) => {
      if (this.#isStopping) return
      if (Exit.isSuccess(exit)) return void (this.lastFailure = undefined)
      const isRepeat = this.lastFailure !== undefined && loop.now - this.lastFailure.time <= 2 * maxRestartMillis
      const count = isRepeat ? (this.lastFailure?.count ?? 0) + 1 : 1
      this.lastFailure = { detail: describeCause(exit.cause), time: loop.now, count }
      journal.note(this.name, `fails: ${this.lastFailure.detail}`)
      this.crash(Math.min(minRestartMillis * 2 ** (count - 1), maxRestartMillis))
    })
  }

  /** Interrupts the program, as a SIGTERM would, for good. */
  stop(): void {
    this.#isStopping = true
    this.#cancelStart()
    this.#fiber?.interruptUnsafe()
  }

  /** Ends the process with no finalizer run, and starts another later. */
  crash(downMillis: number): void {
    this.process?.kill()
    this.isDown = true
    this.#cancelStart()
    this.#cancelStart = this.#world.loop.after(downMillis, () => this.start())
  }
}
