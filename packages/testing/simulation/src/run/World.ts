import { type KubeObject, ObjectRef, Transport, type TransportService } from "@kubeverb/core"
import { Mock } from "@kubeverb/transport-mock"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import * as Scheduler from "effect/Scheduler"
import * as Scope from "effect/Scope"
import type { Scenario } from "../options.ts"
import { EventLoop } from "../runtime/EventLoop.ts"
import { Process } from "../runtime/Process.ts"
import type { SimulationReason } from "../SimulationError.ts"
import { ClusterState, type Snapshot } from "../state/ClusterState.ts"
import { changedFields, isTransient } from "../state/fields.ts"
import { keyOf } from "../state/Item.ts"
import { describeCause, Journal } from "./Journal.ts"
import { Reconciles } from "./Reconciles.ts"

/** A change that a request of the program made. */
export interface Write {
  readonly step: number
  /** As in a snapshot. */
  readonly key: string
  readonly before: KubeObject | undefined
  readonly after: KubeObject | undefined
}

/** One run's cluster and outside system, and all that goes on around the program. No fault touches it. */
export class World {
  readonly scenario: Scenario
  readonly seed: string
  /** What the wall clock shows when the run begins. */
  readonly epoch: number
  readonly loop: EventLoop = new EventLoop()
  readonly journal: Journal = new Journal(this.loop)
  readonly state: ClusterState = new ClusterState()
  readonly reconciles: Reconciles = new Reconciles()
  readonly writes: Array<Write> = []
  readonly programManagers = new Set<string>()
  readonly host: Process
  /** How many steps have begun. */
  step = 0
  /** The outside system's services. */
  outside = Context.empty() as Context.Context<unknown>
  /** The mock's, the outside system's and the host's services. */
  services: Context.Context<unknown>
  /** The first thing that went wrong. It ends the run. */
  failure: SimulationReason | undefined
  /** Whose request the mock is handling, and the changes that it has made. */
  handling: { readonly isProgram: boolean; readonly changes: Array<string> } | undefined
  /** When something last happened that the cluster must settle from. */
  lastActivity = 0
  /** The longest time from a step or a change to the next change. */
  longestPause = 0
  /** How often requests have changed each object since the last step. */
  readonly changeCounts = new Map<string, number>()
  lastChanged = ""
  /** How many requests the program has made, not counting those that open a watch. */
  requestCount = 0
  /** How many writes and outside calls the program has made, and how many reviews its webhooks. */
  work = 0
  /** How many changes there have been, of any object. */
  changes = 0
  #isUnchecked = false

  constructor(scenario: Scenario, seed: string, epoch: number) {
    this.scenario = scenario
    this.seed = seed
    this.epoch = epoch
    this.host = new Process(this.loop, `${seed} host`, () => epoch)
    this.host.onUncaught = (error) =>
      this.fail({
        _tag: "InvalidOption",
        detail: `a timer of a step or a fake threw: ${describeCause(Cause.die(error))}`,
      })
    this.services = Context.merge(this.host.context, this.journal.logger("cluster")) as Context.Context<unknown>
  }

  get mock(): TransportService {
    return Context.get(this.services, Transport)
  }

  get controls(): Mock.MockControls {
    return Context.get(this.services, Mock.MockCluster)
  }

  /** Builds the mock and the outside system. Nothing of them needs closing, since nothing of them is real. */
  get build(): Effect.Effect<void, unknown> {
    return Effect.gen({ self: this }, function* () {
      const { cluster, outside } = this.scenario
      const mock = Mock.layer({ ...cluster, clock: yield* Clock.Clock })
      // Without the memo map, in which a restarted program would find the layers of the one that crashed.
      const build = <A>(layer: Layer.Layer<A, unknown>) =>
        Effect.map(Layer.build(layer), Context.omit(Layer.CurrentMemoMap))
      const built = yield* build(mock)
      if (outside) this.outside = (yield* build(outside.layer)) as Context.Context<unknown>
      this.services = Context.mergeAll(this.services, built, this.outside)
      const state = outside && this.#runNow(outside.state).pollUnsafe()
      if (state && Exit.isSuccess(state) && Predicate.isObject(state.value))
        for (const part of Object.keys(state.value)) this.scenario.outsideParts.add(part)
      yield* this.controls.onChange((before, after) => this.#onChange(before, after))
    }).pipe(Scope.provide(Scope.makeUnsafe()))
  }

  fail(reason: SimulationReason): void {
    this.failure ??= reason
  }

  /** Runs an Effect on the host, as a task of the loop. */
  fork<A>(effect: Effect.Effect<A, unknown, unknown>): Fiber.Fiber<A, unknown> {
    return this.host.enter(() => Effect.runForkWith(this.services)(Effect.andThen(Effect.yieldNow, effect)))
  }

  /** The program has called the outside system, which may have changed. */
  noteOutsideCall(): void {
    this.work++
    this.#isUnchecked = true
  }

  /** Checks the invariant if there has been a write since the last time. No other fiber runs meanwhile. */
  checkInvariant(): void {
    const { invariant } = this.scenario
    if (!this.#isUnchecked || invariant === undefined) return
    this.#isUnchecked = false
    this.#runNow(Effect.scoped(invariant)).addObserver((exit) => {
      if (Exit.isFailure(exit)) this.fail({ _tag: "InvariantBroken", detail: describeCause(exit.cause) })
      else if (exit.value === false) this.fail({ _tag: "InvariantBroken", detail: "it gave false" })
    })
  }

  snapshot(): Snapshot {
    const exit = this.scenario.outside && this.#runNow(this.scenario.outside.state).pollUnsafe()
    if (this.scenario.outside !== undefined && (exit === undefined || Exit.isFailure(exit))) {
      this.fail({
        _tag: "InvalidOption",
        detail: `outside.state must succeed without waiting${exit ? `: ${describeCause(exit.cause)}` : ""}`,
      })
    }
    return this.state.snapshot(exit && Exit.isSuccess(exit) ? { state: exit.value } : undefined)
  }

  #runNow(effect: Effect.Effect<unknown, unknown, unknown>): Fiber.Fiber<unknown, unknown> {
    const services = Context.add(this.services, Scheduler.PreventSchedulerYield, true)
    return this.host.enter(() => Effect.runForkWith(services)(effect))
  }

  #isIgnoredChange(before: KubeObject | undefined, after: KubeObject | undefined): boolean {
    const { isIgnored } = this.scenario
    if (before === undefined || after === undefined) return isIgnored(((before ?? after) as KubeObject).kind)
    const changed = changedFields(before, after)
    return changed.length > 0 && changed.every((field) => isIgnored(after.kind, field))
  }

  #onChange(before: KubeObject | undefined, after: KubeObject | undefined): void {
    const object = (after ?? before) as KubeObject
    const name = ObjectRef.describe({ kind: object.kind, ...object.metadata })
    this.#isUnchecked = true
    this.changes++
    const isFirst = this.handling?.changes.push(name) === 1
    if (isTransient(object)) return
    this.state.record(before, after)
    if (before === undefined) this.journal.namesByUid.set(object.metadata.uid ?? "", object.metadata.name)
    if (isFirst && this.handling?.isProgram) this.writes.push({ step: this.step, key: keyOf(object), before, after })
    this.reconciles.noteChange(name, after)
    if (!isFirst)
      this.journal.note(
        "cluster",
        `${before === undefined ? "creates" : after === undefined ? "deletes" : "changes"} ${name}`,
      )
    if (this.scenario.ignoresAnything && this.#isIgnoredChange(before, after)) return
    this.longestPause = Math.max(this.longestPause, this.loop.now - this.lastActivity)
    this.lastActivity = this.loop.now
    this.lastChanged = name
    this.journal.recentErrors = undefined
    if (isFirst) this.changeCounts.set(name, (this.changeCounts.get(name) ?? 0) + 1)
  }
}
