import * as Deferred from "effect/Deferred"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { Fault } from "../Fault.ts"
import { seeded } from "../runtime/seeded.ts"
import type { Point } from "./Journal.ts"
import type { Replica } from "./Replica.ts"
import type { World } from "./World.ts"

/** An open watch, which completing `broken` breaks. */
export interface OpenWatch {
  readonly resource: string
  readonly replica: Replica
  readonly broken: Deferred.Deferred<void>
}

/** The faults at one request or outside call. */
export interface Reached {
  readonly point: Point
  readonly isDisturbed: boolean
  readonly has: (tag: Fault["_tag"]) => boolean
  /** Sets off those that strike before it has taken effect, or those that strike after. */
  readonly strike: (when: "before" | "after") => void
}

const whenOf = (fault: Fault): "before" | "after" =>
  fault._tag === "Crash" ? fault.when : fault._tag.endsWith("LostAnswer") ? "after" : "before"

const time = (millis: number): string => Duration.format(Duration.millis(millis))

const describe = (fault: Fault, who: string, request: string | undefined): string => {
  const at = request === undefined ? `before step ${fault.step}` : `at "${request}"`
  const when = fault.step === 0 && request === undefined ? "from the start" : at
  switch (fault._tag) {
    case "Crash":
      return `${who} crashes ${request === undefined ? when : `${fault.when} "${request}"`}, and is down for ${time(fault.lasts)}`
    case "ServerError":
      return `the server answers "${request}" with a 500`
    case "LostAnswer":
      return `the server acts on "${request}", but its answer is lost`
    case "OutsideError":
      return `"${request}" fails`
    case "OutsideLostAnswer":
      return `"${request}" takes effect, but its response is lost`
    case "Restart":
      return `once the cluster has settled after ${fault.step === 0 ? "the start" : `step ${fault.step}`}, the program restarts`
    case "WatchLag":
      return `${when}, the watch of ${fault.resource} falls ${time(fault.lasts)} behind`
    case "WatchBreak":
      return `${when}, the watch of ${fault.resource} breaks for ${time(fault.lasts)}${fault.compacted ? ", and must then list again" : ""}`
    case "SlowGarbageCollection":
      return `${when}, garbage collection stops for ${time(fault.lasts)}`
    case "EarlySteps":
      return `${when}, the program is still at work`
    case "FiberOrder":
      return `${when}, fibers run in another order`
    case "Partition":
      return `${when}, ${who} is cut off for ${time(fault.lasts)}`
    case "Pause":
      return `${when}, ${who} is paused for ${time(fault.lasts)}`
    case "ClockSkew":
      return `${when}, the clock of ${who} is ${time(Math.abs(fault.offset))} ${fault.offset < 0 ? "behind" : "ahead"}`
  }
}

/** The faults of one run: those to come, and what those that have struck still do. */
export class Faults {
  readonly planned: ReadonlyArray<Fault>
  /** Where the run has got to: how many steps have begun, and how many points it has reached since. */
  readonly position = { step: 0, request: 0 }
  readonly watches = new Set<OpenWatch>()
  /** For each resource, until when its watches are held back, and until when they are broken. */
  readonly laggingUntil = new Map<string, number>()
  readonly brokenUntil = new Map<string, number>()
  /** When the last of the faults that have struck ends. */
  endsAt = 0
  /** How many steps are to come early, and whether the next cannot even wait for the program to pause. */
  earlySteps = 0
  isStepDue = false
  readonly #world: World

  constructor(world: World, planned: ReadonlyArray<Fault>) {
    this.#world = world
    this.planned = planned
  }

  at(step: number, request: number | undefined): Array<Fault> {
    return this.planned.filter((fault) => fault.step === step && fault.request === request)
  }

  /** Records that a replica has reached the next point. */
  reach(replica: Replica, what: Omit<Point, "step" | "request" | "time">): Reached {
    const { journal, loop } = this.#world
    const point = { ...this.position, time: loop.now, ...what }
    const here = this.at(this.position.step, this.position.request++)
    journal.points.push(point)
    return {
      point,
      isDisturbed: here.length > 0,
      has: (tag) => here.some(({ _tag }) => _tag === tag),
      strike: (when) => here.forEach((fault) => whenOf(fault) === when && this.strike(fault, replica, point)),
    }
  }

  /** Whether every fault has struck, and none has a lasting effect. */
  get areOver(): boolean {
    return (
      this.#world.journal.struck.length === this.planned.length &&
      this.earlySteps === 0 &&
      this.planned.every(({ _tag }) => _tag !== "FiberOrder" && _tag !== "ClockSkew")
    )
  }

  /** Sets off a fault. What it does to the request at which it strikes is the link's part. */
  strike(fault: Fault, replica: Replica, point?: Point): void {
    const { loop, journal } = this.#world
    const { earlySteps = 0 } = fault
    const early =
      earlySteps === 0
        ? ""
        : earlySteps === 1
          ? "; the next step comes early"
          : `; the next ${earlySteps} steps come early`
    const text = describe(fault, replica.name === "program" ? "the program" : replica.name, point?.text) + early
    journal.struck.push({ fault, text, point })
    journal.note("FAULT", text)
    this.earlySteps = Math.max(this.earlySteps, earlySteps)
    this.endsAt = Math.max(this.endsAt, loop.now + ("lasts" in fault ? fault.lasts : 0))
    this.#apply(fault, replica)
  }

  #apply(fault: Fault, replica: Replica): void {
    const world = this.#world
    const { loop } = world
    const { process } = replica
    switch (fault._tag) {
      case "Crash":
        return replica.crash(fault.lasts)
      case "WatchLag":
        return void this.laggingUntil.set(fault.resource, loop.now + fault.lasts)
      case "WatchBreak":
        this.brokenUntil.set(fault.resource, loop.now + fault.lasts)
        if (fault.compacted) loop.after(fault.lasts - 1, () => world.fork(world.controls.compact))
        return this.#breakWatches(({ resource }) => resource === fault.resource)
      case "SlowGarbageCollection":
        return void world.fork(
          Effect.scoped(Effect.andThen(world.controls.holdGarbageCollection, Effect.sleep(fault.lasts))),
        )
      case "EarlySteps":
        return void (this.isStepDue = true)
      case "FiberOrder":
        return void (loop.shuffle = seeded(`order ${fault.seed}`))
      case "Partition":
        replica.isCutOff = true
        loop.after(fault.lasts, () => (replica.isCutOff = false))
        return this.#breakWatches((watch) => watch.replica === replica)
      case "Pause":
        process?.pause()
        return void loop.after(fault.lasts, () => process?.resume())
      case "ClockSkew":
        return void (replica.skew = fault.offset)
    }
  }

  #breakWatches(isHit: (watch: OpenWatch) => boolean): void {
    for (const watch of this.watches) if (isHit(watch)) Deferred.doneUnsafe(watch.broken, Effect.void)
  }
}
