import type { SimulationReason } from "../SimulationError.ts"
import type { World } from "./World.ts"

const minute = 60_000

/** By default the cluster has settled after this long with no change, which outlasts an hourly resync. */
const quietMillis = 125 * minute
/** For a program that is busy all the while, renewing a Lease for one, it is this long: past the longest backoff. */
const busyQuietMillis = 20 * minute
const busyRequests = 300

/** A program that goes past one of these between two steps is in a loop. */
const maxChangesOfOneObject = 200
const maxChangedObjects = 2000
const maxTasksInOneInstant = 200_000
/** With no change, this many requests or timers end the wait. If they came faster than 50 a second, that is a hot loop. */
const maxQuietRequests = 5000
const maxQuietTimers = 100_000
const hotLoopMillis = (maxQuietRequests / 50) * 1000

/** Judges, as a run goes on, whether the cluster has settled or never will. */
export class Settling {
  readonly #world: World
  readonly #faultsEnd: () => number
  readonly #began: number
  /** The counts of requests and timers when the quiet began. */
  #quiet = { since: -1, requests: 0, timers: 0 }

  constructor(world: World, faultsEnd: () => number) {
    this.#world = world
    this.#faultsEnd = faultsEnd
    this.#began = world.loop.now
  }

  /** Since when nothing has changed, and no fault has been at work. It can be in the future. */
  get quietSince(): number {
    return Math.max(this.#began, this.#world.lastActivity, this.#faultsEnd())
  }

  /** When the cluster will have settled, if nothing changes until then. */
  get settledAt(): number {
    const { loop, scenario } = this.#world
    const { requests, timers } = this.#sinceQuiet()
    if (requests >= maxQuietRequests || timers >= maxQuietTimers) return loop.now
    return this.quietSince + (scenario.settleMillis ?? (requests >= busyRequests ? busyQuietMillis : quietMillis))
  }

  /** Why it never will, if that is clear. */
  get verdict(): SimulationReason | undefined {
    const detail = this.#endlessWork()
    return detail === undefined ? undefined : { _tag: "NeverSettled", detail }
  }

  #sinceQuiet(): { readonly requests: number; readonly timers: number } {
    const { loop, requestCount: requests } = this.#world
    const since = this.quietSince
    if (since !== this.#quiet.since || since > loop.now) this.#quiet = { since, requests, timers: loop.timersFired }
    return { requests: requests - this.#quiet.requests, timers: loop.timersFired - this.#quiet.timers }
  }

  #endlessWork(): string | undefined {
    const { loop, changeCounts, lastChanged, journal, scenario } = this.#world
    if (loop.tasksThisInstant > maxTasksInOneInstant) return "the program keeps running without ever waiting"
    if ((changeCounts.get(lastChanged) ?? 0) > maxChangesOfOneObject)
      return `${lastChanged} was changed ${maxChangesOfOneObject} times, with no end in sight`
    if (changeCounts.size > maxChangedObjects)
      return `more than ${maxChangedObjects} objects were changed, the last being ${lastChanged}`
    if (this.quietSince - Math.max(this.#began, this.#faultsEnd()) > 24 * (scenario.settleMillis ?? quietMillis))
      return `objects kept changing, the last being ${lastChanged}`
    const isHot = this.#sinceQuiet().requests >= maxQuietRequests && loop.now - this.quietSince < hotLoopMillis
    return isHot
      ? `the program is in a hot loop of requests that change nothing, such as "${journal.points.at(-1)?.text}"`
      : undefined
  }
}
