import { Transport, type TransportService } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import { Process } from "../runtime/Process.ts"
import { describeCause } from "./Journal.ts"
import type { Failing } from "./Reconciles.ts"
import type { World } from "./World.ts"

/** The kubelet's CrashLoopBackOff. */
const minRestartMillis = 10_000
const maxRestartMillis = 300_000

/** What one start of a replica reaches the cluster and the outside system through. */
export type Connect = (
  replica: Replica,
  process: Process,
) => { readonly transport: Effect.Effect<TransportService>; readonly outside: Context.Context<unknown> }

/** One copy of the program, through its crashes and restarts. */
export class Replica {
  readonly name: string
  process: Process | undefined
  /** How far its wall clock is ahead. */
  skew = 0
  isCutOff = false
  isDown = false
  /** Why it last failed by itself, when, and how many times in a row. */
  lastFailure: (Failing & { readonly time: number }) | undefined
  readonly #world: World
  readonly #connect: Connect
  #fiber: Fiber.Fiber<unknown, unknown> | undefined
  #isStopping = false
  #starts = 0
  #cancelStart = (): void => {}

  constructor(world: World, name: string, connect: Connect) {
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
    const { transport, outside } = this.#connect(this, process)
    const program = Effect.provideServiceEffect(Effect.scoped(world.scenario.program), Transport, transport)
    const own = [process.context, world.reconciles.context, journal.logger(this.name)] as const
    const services = Context.mergeAll(world.services, outside, ...own) as Context.Context<unknown>
    journal.pointsBeforeStart = journal.points.length
    process.onUncaught = (error) => this.#fail(Cause.die(error))
    this.process = process
    this.isDown = false
    this.#fiber = process.enter(() => Effect.runForkWith(services)(Effect.andThen(Effect.yieldNow, program)))
    this.#fiber.addObserver((exit) => {
      if (Exit.isFailure(exit)) this.#fail(exit.cause)
      else this.lastFailure = undefined
    })
  }

  #fail(cause: Cause.Cause<unknown>): void {
    if (this.#isStopping) return
    const { loop, journal } = this.#world
    const isRepeat = this.lastFailure !== undefined && loop.now - this.lastFailure.time <= 2 * maxRestartMillis
    const count = isRepeat ? (this.lastFailure?.count ?? 0) + 1 : 1
    const detail = describeCause(cause)
    this.lastFailure = { subject: undefined, error: Cause.squash(cause), detail, time: loop.now, count }
    journal.note(this.name, `fails: ${detail}`)
    this.crash(Math.min(minRestartMillis * 2 ** (count - 1), maxRestartMillis))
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
