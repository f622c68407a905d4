import { hostname } from "node:os"
import { type KubeError, retryOnConflict, type Transport, type Verb } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import { errorAbout } from "../internal/refs.ts"
import { type Run, type Step, syncError } from "../internal/Run.ts"
import type { Request } from "../inventory/Inventory.ts"
import * as Inventory from "../inventory/Inventory.ts"
import type { SyncError } from "../SyncError.ts"
import { abandonedLocks, lastRunAnnotation, leaseDurationSeconds, lockAnnotation, lockOf } from "./record.ts"

const renewEveryMillis = (leaseDurationSeconds * 1000) / 3

const isForbidden = (error: KubeError | SyncError): boolean => error.reason._tag === "Forbidden"

const retryOnRace = (request: Request<void>): Request<void> => retryOnConflict(request, { while: Inventory.isRace })

/** One run's hold on a set. Every write of the inventory goes through it, with the resourceVersion as a precondition. */
export class Lock {
  readonly #run: Run
  readonly #oneAtATime = Semaphore.makeUnsafe(1)
  /** `unlocked` is a run that goes on without the lock, since it may not patch the inventory. */
  #state: "free" | "held" | "unlocked" | "lost" = "free"
  /** The inventory as it was last read or written. */
  #inventory: Inventory.Inventory | undefined
  #renewedAt = 0
  /** Where this run may have put members. */
  extent: Inventory.Extent = { kinds: [], namespaces: [] }

  constructor(run: Run) {
    this.#run = run
  }

  /** Takes the lock, widens the inventory to `extent` and annotates it, in one write. Returns false if another run wrote it first. */
  take(
    current: Inventory.Inventory | undefined,
    extent: Inventory.Extent,
    annotations: Inventory.Annotations = {},
  ): Step<boolean> {
    return Effect.gen({ self: this }, function* () {
      const previous = lockOf(current?.metadata)
      abandonedLocks.delete(this.#run.id)
      this.#inventory = current
      this.extent = Inventory.join(extent, current)
      // Set first, since the write can take effect though its response is lost.
      this.#state = "held"
      yield* Effect.catchIf(
        this.#storeLock(this.extent, annotations),
        (error) => current !== undefined && isForbidden(error),
        () => this.#goOnUnlocked(),
      )
      if (previous) abandonedLocks.delete(previous.id)
    }).pipe(
      Effect.as(true),
      Effect.catchIf(Inventory.isRace, () => Effect.as(this.#become("free"), false)),
      (taking) => Inventory.orSyncError(this.#run, taking),
    )
  }

  /** Renews the lock now, and fails if another run has taken it. */
  readonly confirm: Step<void> = Effect.suspend(() =>
    Inventory.orSyncError(
      this.#run,
      this.#renew(() => this.#state === "held" || this.#state === "lost"),
    ),
  )

  /** The same, but sends no request while the lock is fresh. */
  readonly ensure: Verb<void> = Effect.catchTag(
    Effect.suspend(() => this.#renew((now) => !this.isFresh(now))),
    "SyncError",
    ({ message }) => {
      const { inventory: name, namespace } = this.#run.set
      return errorAbout({ apiVersion: "v1", kind: "ConfigMap", namespace, name }, message, { _tag: "Conflict" })
    },
  )

  /** Whether a write may be sent: the last renewal is so recent that no other run can have taken the lock over. */
  isFresh(now: number): boolean {
    return this.#state === "held" ? now - this.#renewedAt < 2 * renewEveryMillis : this.#state !== "lost"
  }

  /** Writes annotations to the inventory, unless it has them. It fails if this run may not patch the inventory. */
  annotate(annotations: Inventory.Annotations): Step<void> {
    const write = this.#update((latest) => {
      const stored = latest.metadata.annotations
      const isStored = Object.entries(annotations).every(([name, value]) => (stored?.[name] ?? null) === value)
      return isStored ? Effect.void : this.#store(latest, annotations)
    })
    return Inventory.orSyncError(this.#run, this.#oneAtATime.withPermit(write))
  }

  /** Renews the lock for as long as it is run. A failure shows at the run's next write. */
  readonly keepRenewed: Effect.Effect<never, never, Transport> = Effect.forever(
    Effect.andThen(Effect.sleep(renewEveryMillis), Effect.ignore(this.confirm)),
  )

  /** Narrows the inventory to `extent` and releases the lock, in one write. */
  release(extent: Inventory.Extent = this.extent): Step<void> {
    return this.#finish((latest) => {
      // What a run without the lock has added must stay.
      const wanted = Inventory.isSameExtent(this.#run.set, latest, this.extent)
        ? extent
        : Inventory.join(extent, latest)
      const isNarrowed = !Inventory.isSameExtent(this.#run.set, latest, wanted)
      return Effect.catchIf(
        this.#store(wanted, this.#state === "held" ? { [lockAnnotation]: null } : {}),
        (error) => isForbidden(error) && !isNarrowed,
        () => Effect.void,
      )
    })
  }

  /** Deletes the inventory, and the lock with it, unless a run without the lock has added to it. */
  discardInventory(): Step<void> {
    return this.#finish((latest) =>
      Inventory.isSameExtent(this.#run.set, Inventory.join(this.extent, latest), this.extent)
        ? Inventory.discard(this.#run, latest)
        : this.#store(latest, this.#state === "held" ? { [lockAnnotation]: null } : {}),
    ).pipe(
      // The inventory goes with its Namespace, if the run has deleted that.
      Effect.catchIf(
        () => this.#inventory === undefined,
        () => Effect.void,
      ),
    )
  }

  /** Releases the lock of a run that did not finish, and records why. Where that fails, the lock expires. */
  abandon(lastRun: "failed" | "interrupted"): Effect.Effect<void, never, Transport> {
    return Effect.gen({ self: this }, function* () {
      if (this.#state === "free" || this.#state === "unlocked") return
      abandonedLocks.add(this.#run.id)
      const latest = yield* this.#reread()
      const isHeld = lockOf(latest?.metadata)?.id === this.#run.id
      // The run that took the lock over may have narrowed the inventory before this run's last apply arrived.
      if (isHeld || this.#state === "lost") {
        const annotations = isHeld ? { [lockAnnotation]: null, [lastRunAnnotation]: lastRun } : {}
        yield* this.#store(Inventory.join(this.extent, latest), annotations)
      }
      abandonedLocks.delete(this.#run.id)
    }).pipe(retryOnRace, Effect.ignore)
  }

  #become(state: "free" | "unlocked"): Effect.Effect<void> {
    return Effect.sync(() => {
      this.#state = state
    })
  }

  #goOnUnlocked(): Request<void> {
    this.#state = "unlocked"
    const warning = `this run takes no lock, since it may not patch the ConfigMap ${this.#run.set.inventory}`
    return Effect.andThen(this.#store(this.extent, {}), Effect.logWarning(warning))
  }

  #reread(): Request<Inventory.Inventory | undefined> {
    return Effect.map(Inventory.fetch(this.#run), (latest) => (this.#inventory = latest))
  }

  #store(extent: Inventory.Extent, annotations: Inventory.Annotations): Request<void> {
    return Effect.map(Inventory.store(this.#run, this.#inventory, extent, annotations), (stored) => {
      this.#inventory = stored
    })
  }

  #storeLock(extent: Inventory.Extent, annotations: Inventory.Annotations = {}): Request<void> {
    return Effect.gen({ self: this }, function* () {
      const now = yield* Clock.currentTimeMillis
      const { id, options } = this.#run
      const holder = options.holder ?? `process ${process.pid} on ${hostname()}`
      const lock = JSON.stringify({ id, holder, renewTime: new Date(now).toISOString(), leaseDurationSeconds })
      yield* this.#store(extent, { ...annotations, [lockAnnotation]: lock, [lastRunAnnotation]: null })
      this.#renewedAt = now
    })
  }

  #renew(isDueAt: (now: number) => boolean): Request<void> {
    const isDue = Effect.map(Clock.currentTimeMillis, isDueAt)
    const renewal = this.#update((latest) => this.#storeLock(latest)).pipe(
      // The right to create the inventory was enough to take the lock.
      Effect.catchIf(isForbidden, () => this.#become("unlocked")),
    )
    return Effect.asVoid(Effect.when(this.#oneAtATime.withPermit(Effect.when(renewal, isDue)), isDue))
  }

  #finish(write: (latest: Inventory.Inventory) => Request<void>): Step<void> {
    const finished = Effect.andThen(this.#update(write), this.#become("free"))
    return Inventory.orSyncError(this.#run, this.#oneAtATime.withPermit(finished))
  }

  /** Writes the inventory. If someone else has written it, reads it again and makes sure that the lock is still this run's. */
  #update(write: (latest: Inventory.Inventory) => Request<void>): Request<void> {
    const attempt = Effect.suspend((): Request<void> => {
      const lock = lockOf(this.#inventory?.metadata)
      if (this.#inventory && (this.#state === "unlocked" || lock?.id === this.#run.id)) return write(this.#inventory)
      this.#state = "lost"
      const taker = lock ? `, which ${lock.holder} now holds` : ""
      const message = `this run has lost the lock of the set "${this.#run.set.name}"${taker}`
      return syncError(this.#run, { _tag: "Inventory" }, message)
    })
    const again: Request<void> = Effect.andThen(this.#reread(), attempt).pipe(retryOnRace)
    return Effect.catchIf(attempt, Inventory.isRace, () => again)
  }
}
