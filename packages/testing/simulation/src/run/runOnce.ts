import { KubeRequest } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Fault } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import { RealWorld } from "../runtime/RealWorld.ts"
import type { SimulationReason } from "../SimulationError.ts"
import type { Snapshot } from "../state/ClusterState.ts"
import type { Expected } from "../state/Expected.ts"
import { Faults } from "./Faults.ts"
import { describeCause, type Journal } from "./Journal.ts"
import { link, type Position } from "./link.ts"
import { Replica } from "./Replica.ts"
import { Settling } from "./Settling.ts"
import { Step } from "./Step.ts"
import { World } from "./World.ts"

/** What to run. */
export interface Plan {
  /** 0 is the scenario's own seed. Each other number has another seed, start time and first resourceVersion. */
  readonly variant: number
  readonly faults: ReadonlyArray<Fault>
  /** The state after each number of steps. With none, this is an undisturbed run that finds it out. */
  readonly expected: ReadonlyArray<Expected> | undefined
}

/** How a run went. */
export interface Outcome {
  readonly failure: SimulationReason | undefined
  readonly journal: Journal
  readonly longestPause: number
  /** Of an undisturbed run: the state after each number of steps. */
  readonly snapshots: ReadonlyArray<Snapshot>
}

const firstEpoch = Date.UTC(2030, 0, 1)
/** A run that has reached the expected state need not wait as long to see that it stays there. */
const confirmMillis = 1000
const confirmEndMillis = 50_000
const maxStepMillis = 24 * 3_600_000

/** One run of a scenario, from an empty mock to the settled state after the last step. */
class Run {
  readonly #plan: Plan
  readonly #world: World
  readonly #faults: Faults
  readonly #realWorld: RealWorld
  readonly #position: Position = { step: 0, request: 0 }
  readonly #replicas: ReadonlyArray<Replica>
  readonly #snapshots: Array<Snapshot> = []

  constructor(scenario: Scenario, plan: Plan) {
    const world = new World(scenario, `${scenario.seed} ${plan.variant}`, firstEpoch + plan.variant * 34_567_891_234)
    this.#plan = plan
    this.#world = world
    this.#faults = new Faults(world, plan.faults)
    this.#realWorld = new RealWorld(world.loop)
    this.#replicas = Array.from({ length: scenario.replicas }, (_, index) => {
      const name = scenario.replicas === 1 ? "program" : `replica ${index + 1}`
      return new Replica(world, name, (replica) => link(world, this.#faults, this.#position, replica))
    })
  }

  async toEnd(): Promise<Outcome> {
    const world = this.#world
    await this.#realWorld.during(async () => {
      await this.#setUp()
      let isSettled = true
      for (let step = 0; step <= world.scenario.steps.length && !world.failure; step++) {
        this.#begin(step)
        if (step > 0) await this.#runStep(step, !isSettled)
        isSettled = await this.#settle(step, step < world.scenario.steps.length)
      }
      const looping = this.#replicas.find((replica) => replica.isCrashLooping(this.#faults.endsAt))
      // That explains a state that is wrong better than the state does.
      if (looping && (!world.failure || world.failure._tag === "Diverged")) {
        world.failure = { _tag: "NeverSettled", detail: `the program keeps failing: ${looping.lastFailure?.detail}` }
      }
      await this.#checkPromises()
    })
    return {
      failure: world.failure,
      journal: world.journal,
      longestPause: world.longestPause,
      snapshots: this.#snapshots,
    }
  }

  async #setUp(): Promise<void> {
    const world = this.#world
    // Writes of Leases move the resourceVersion and count for nothing, so a field that holds a version is seen to vary.
    const lease = { metadata: { generateName: "simulation-" } }
    const path = "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases"
    const write = Effect.suspend(() =>
      world.mock.send(KubeRequest.make({ verb: "create", method: "POST", path, body: lease })),
    )
    const fiber = world.fork(
      Effect.andThen(world.build, Effect.ignore(Effect.replicateEffect(write, this.#plan.variant))),
    )
    await this.#runUntil(
      () => fiber.pollUnsafe() !== undefined,
      () => maxStepMillis,
    )
    const exit = fiber.pollUnsafe()
    if (exit && Exit.isSuccess(exit)) for (const replica of this.#replicas) replica.start()
    else
      world.fail({
        _tag: "InvalidOption",
        detail: `the cluster or the outside system cannot be built: ${exit ? describeCause(exit.cause) : "it waits for ever"}`,
      })
  }

  #begin(step: number): void {
    Object.assign(this.#position, { step, request: 0 })
    this.#world.changeCounts.clear()
    this.#world.lastActivity = Math.max(this.#world.lastActivity, this.#world.loop.now)
    for (const fault of this.#faults.at(step, undefined)) {
      const replica = this.#replicas["replica" in fault ? (fault.replica ?? 0) : 0]
      if (replica) this.#faults.strike(fault, replica, undefined)
    }
  }

  async #runStep(number: number, isEarly: boolean): Promise<void> {
    const world = this.#world
    const step = new Step(world, number, isEarly)
    const deadline = world.loop.now + maxStepMillis
    await this.#runUntil(
      () => step.exit !== undefined || step.isWaiting,
      () => deadline,
    )
    if (step.isWaiting) {
      await this.#settle(step.hasWritten ? undefined : number - 1, false)
      step.proceed()
      await this.#runUntil(
        () => step.exit !== undefined,
        () => deadline + maxStepMillis,
      )
    }
    const { exit } = step
    if (world.failure || (exit && Exit.isSuccess(exit))) return
    // A step that waits for the program can run out of time while that is down. It gets another try.
    if (isEarly || this.#faults.endsAt > deadline - maxStepMillis) {
      await this.#settle(undefined, false)
      return this.#runStep(number, false)
    }
    world.fail({ _tag: "StepFailed", step: number, detail: exit ? describeCause(exit.cause) : "it never ended" })
  }

  /**
   * Runs until the cluster has settled, and judges its state after `step` steps. If `mayEndEarly`, a fault can cut that
   * short to bring the next step forward, and then it returns false.
   */
  async #settle(step: number | undefined, mayEndEarly: boolean): Promise<boolean> {
    const world = this.#world
    const faults = this.#faults
    const expected = step === undefined ? undefined : this.#plan.expected?.[step]
    const settling = new Settling(world, () => faults.endsAt)
    const isStepDue = (): boolean => mayEndEarly && faults.earlySteps > 0
    const confirm = mayEndEarly ? confirmMillis : confirmEndMillis
    /** The start of the last quiet that did not end in the expected state. */
    let mismatchedAt = expected === undefined ? Infinity : -1
    const deadline = (): number => {
      if (isStepDue()) return world.loop.now
      return settling.quietSince > mismatchedAt ? settling.quietSince + confirm : settling.settledAt
    }
    while (!world.failure) {
      await this.#runUntil(() => isStepDue() && faults.isStepDue, deadline, settling)
      if (isStepDue()) {
        faults.earlySteps--
        faults.isStepDue = false
        return false
      }
      const snapshot = world.snapshot()
      const differences = expected?.differences(snapshot)
      const isSettled = world.loop.now >= settling.settledAt
      // At the end, a program that is down must show that it can start again.
      if (differences?.length === 0 && (isSettled || mayEndEarly || !this.#replicas.some(({ isDown }) => isDown))) break
      if (!isSettled) mismatchedAt = settling.quietSince
      else if (step === undefined) break
      else if (differences) world.fail({ _tag: "Diverged", step, differences })
      else {
        this.#snapshots.push(snapshot)
        break
      }
    }
    return true
  }

  #runUntil(
    isDone: () => boolean,
    deadline: () => number,
    settling = new Settling(this.#world, () => this.#faults.endsAt),
  ): Promise<void> {
    const world = this.#world
    return world.loop.run(() => {
      world.checkInvariant()
      const { use } = this.#realWorld
      if (use !== undefined) world.failure = { _tag: "NotSimulated", detail: `it uses ${use}` }
      world.failure ??= settling.verdict
      return world.failure !== undefined || isDone()
    }, deadline)
  }

  /** A Promise that is still pending once the program has been interrupted waits for something outside the run. */
  async #checkPromises(): Promise<void> {
    const world = this.#world
    if (this.#plan.expected !== undefined || !this.#realWorld.hasPendingPromises || world.failure) return
    const deadline = world.loop.now + confirmEndMillis
    for (const replica of this.#replicas) replica.stop()
    await this.#runUntil(
      () => false,
      () => deadline,
    )
    const detail = "it waits on a Promise that nothing in the simulation settles"
    world.failure = this.#realWorld.hasPendingPromises ? { _tag: "NotSimulated", detail } : undefined
  }
}

/** Runs a scenario once. It starts from a turn of Node's event loop of its own, and holds that until it has ended. */
export const runOnce = (scenario: Scenario, plan: Plan): Effect.Effect<Outcome> =>
  Effect.promise(() => new Promise((resolve) => setImmediate(() => resolve(new Run(scenario, plan).toEnd()))))
