import { KubeRequest } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Fault } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import { RealWorld } from "../runtime/RealWorld.ts"
import type { Rejoining } from "../search/Rejoining.ts"
import type { SimulationReason } from "../SimulationError.ts"
import { changedByRestart } from "../state/changedByRestart.ts"
import type { Snapshot } from "../state/ClusterState.ts"
import type { Expected } from "../state/Expected.ts"
import { Faults } from "./Faults.ts"
import { describeCause, type Journal } from "./Journal.ts"
import { link } from "./link.ts"
import { linkOutside } from "./linkOutside.ts"
import { type Failing, isTerminal } from "./Reconciles.ts"
import { Replica } from "./Replica.ts"
import { Settling } from "./Settling.ts"
import { Step } from "./Step.ts"
import { World, type Write } from "./World.ts"

/** What to run. */
export interface Plan {
  /** 0 is the scenario's own seed. Each other number has another seed, start time and first resourceVersion. */
  readonly variant: number
  readonly faults: ReadonlyArray<Fault>
  /** The state after each number of steps. With none, this is an undisturbed run that finds it out. */
  readonly expected: ReadonlyArray<Expected> | undefined
  /** With this, the run stops once it has rejoined one that passed. */
  readonly rejoining?: Rejoining | undefined
}

/** Where things stand once the cluster has settled. */
export interface Settled {
  readonly snapshot: Snapshot
  readonly failing: ReadonlyArray<Failing>
  /** Whether some object is reconciled without a failure. */
  readonly anyWorks: boolean
  /** Is the same at two times if the program has done nothing in between. */
  readonly work: string
  /** How long the timeline was. */
  readonly entries: number
}

/** How a run went. */
export interface Outcome {
  readonly failure: SimulationReason | undefined
  readonly journal: Journal
  readonly longestPause: number
  /** Of an undisturbed run: the state after each number of steps. */
  readonly settled: ReadonlyArray<Settled>
  readonly writes: ReadonlyArray<Write>
  /** The field managers that the program wrote as. */
  readonly managers: ReadonlySet<string>
  readonly hasRejoined: boolean
}

const firstEpoch = Date.UTC(2030, 0, 1)
/** A run that has reached the expected state need not wait as long to see that it stays there. */
const confirmMillis = 1000
const confirmEndMillis = 50_000
/** A program with no reconciles to observe keeps failing if it logs this many errors while nothing changes. */
const maxQuietErrors = 5
const maxStepMillis = 24 * 3_600_000

/** One run of a scenario, from an empty mock to the settled state after the last step. */
class Run {
  readonly #plan: Plan
  readonly #world: World
  readonly #faults: Faults
  readonly #realWorld: RealWorld
  readonly #replicas: ReadonlyArray<Replica>
  readonly #settled: Array<Settled> = []
  /** The last step after which the state was judged. */
  #judgedStep = -1
  readonly #rejoiningKeys: Array<string> = []
  #hasRejoined = false

  constructor(scenario: Scenario, plan: Plan) {
    const world = new World(scenario, `${scenario.seed} ${plan.variant}`, firstEpoch + plan.variant * 34_567_891_234)
    this.#plan = plan
    this.#world = world
    this.#faults = new Faults(world, plan.faults)
    this.#realWorld = new RealWorld(world.loop)
    this.#replicas = Array.from({ length: scenario.replicas }, (_, index) => {
      const name = scenario.replicas === 1 ? "program" : `replica ${index + 1}`
      return new Replica(world, name, (replica, process) => ({
        transport: link(world, this.#faults, replica),
        outside: linkOutside(world, this.#faults, replica, process),
      }))
    })
  }

  async toEnd(): Promise<Outcome> {
    const world = this.#world
    await this.#realWorld.during(async () => {
      await this.#setUp()
      let isSettled = true
      for (let step = 0; step <= world.scenario.steps.length && !world.failure && !this.#hasRejoined; step++) {
        this.#begin(step)
        if (step > 0) await this.#runStep(step, !isSettled)
        isSettled = await this.#settle(step, step < world.scenario.steps.length)
        if (isSettled && !world.failure) await this.#restart(step)
        if (isSettled && !world.failure && step < world.scenario.steps.length) this.#checkRejoined(step)
      }
      const looping = this.#replicas.find((replica) => replica.isCrashLooping(this.#faults.endsAt))
      // That explains a state that is wrong better than the state does.
      if (looping && (!world.failure || world.failure._tag === "Diverged")) {
        world.failure = { _tag: "NeverSettled", detail: `the program keeps failing: ${looping.lastFailure?.detail}` }
      }
      await this.#checkPromises()
    })
    if (!world.failure) this.#plan.rejoining?.add(this.#rejoiningKeys)
    return {
      failure: world.failure,
      journal: world.journal,
      longestPause: world.longestPause,
      settled: this.#settled,
      writes: world.writes,
      managers: world.programManagers,
      hasRejoined: this.#hasRejoined,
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
    Object.assign(this.#faults.position, { step, request: 0 })
    this.#world.step = step
    this.#world.reconciles.forget((failing) => !isTerminal(failing))
    this.#world.changeCounts.clear()
    this.#world.lastActivity = Math.max(this.#world.lastActivity, this.#world.loop.now)
    for (const fault of this.#faults.at(step, undefined)) {
      const replica = this.#replicas["replica" in fault ? (fault.replica ?? 0) : 0]
      if (replica && fault._tag !== "Restart") this.#faults.strike(fault, replica)
    }
  }

  /** If the plan has a restart after this step, checks that it changes nothing. */
  async #restart(step: number): Promise<void> {
    const world = this.#world
    const fault = this.#faults.at(step, undefined).find(({ _tag }) => _tag === "Restart")
    if (fault === undefined) return
    const before = world.snapshot()
    this.#faults.strike(fault, this.#replicas[0] as Replica)
    for (const replica of this.#replicas) replica.crash(confirmMillis)
    await this.#settle(undefined, false)
    const differences = changedByRestart(before, world.snapshot(), world.scenario.isIgnored)
    if (differences.length > 0) world.fail({ _tag: "ChangedByRestart", step, differences })
  }

  #checkRejoined(step: number): void {
    const { rejoining } = this.#plan
    if (rejoining === undefined || !this.#faults.areOver || this.#replicas.some(({ lastFailure }) => lastFailure))
      return
    const key = rejoining.keyOf(this.#world, step)
    this.#hasRejoined = rejoining.has(key)
    this.#rejoiningKeys.push(key)
  }

  /** The cluster has settled after a step, in the expected state if there is one. */
  #accept(step: number, snapshot: Snapshot): void {
    const world = this.#world
    const { expected } = this.#plan
    const lost = expected?.[step]?.lostIn(snapshot, expected.slice(this.#judgedStep + 1, step + 1))
    if (lost !== undefined) world.fail({ _tag: "DataLost", detail: `${lost}, which does not happen without faults.` })
    this.#judgedStep = step
    if (step === 0) world.journal.isIdleAtStart = world.changes === 0 && world.loop.timersFired === 0
    world.state.forgetLosses()
    if (expected !== undefined) return
    const work = JSON.stringify([
      world.work,
      world.reconciles.succeeded,
      [...(snapshot.items.get("outside")?.fields ?? [])],
    ])
    const { anyWorks } = world.reconciles
    this.#settled.push({ snapshot, failing: this.#failing(), anyWorks, work, entries: world.journal.timeline.length })
  }

  #failing(): Array<Failing> {
    const { reconciles, journal } = this.#world
    const { text = "", count = 0 } = journal.recentErrors ?? {}
    const isLogging = reconciles.ended === 0 && count >= maxQuietErrors
    return [
      ...reconciles.failing,
      ...this.#replicas.flatMap(({ isDown, lastFailure }) => (isDown && lastFailure) || []),
      ...(isLogging ? [{ subject: undefined, error: text, detail: text, count }] : []),
    ]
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
      const isUp = mayEndEarly || !this.#replicas.some(({ isDown }) => isDown)
      if (!isSettled && !(differences?.length === 0 && isUp)) mismatchedAt = settling.quietSince
      else if (step === undefined) break
      else if (differences?.length) world.fail({ _tag: "Diverged", step, differences })
      else {
        this.#accept(step, snapshot)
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
