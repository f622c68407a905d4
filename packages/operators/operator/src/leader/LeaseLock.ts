import { KubeError, retryOnConflict, type Verb } from "@kubeverb/core"
import { create, getOption, microTime, replace } from "@kubeverb/crud"
import { Lease } from "@kubeverb/kinds/coordination/v1"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { monotonicMillis } from "../monotonic.ts"
import type { LeaseSettings } from "./options.ts"

/** A Lease as a lock, in the record format of client-go's leader election. */
export class LeaseLock {
  readonly #settings: LeaseSettings
  readonly #clock: Clock.Clock
  /** The Lease as it was last seen, and since when it has been so, by this process's own clock. */
  #seen: { readonly lease: Lease; readonly since: number } | undefined

  constructor(settings: LeaseSettings, clock: Clock.Clock) {
    this.#settings = settings
    this.#clock = clock
  }

  get holder(): string | undefined {
    return this.#seen?.lease.spec?.holderIdentity || undefined
  }

  /** Whether the server has ever shown the Lease, so that the permissions were enough. */
  get hasBeenRead(): boolean {
    return this.#seen !== undefined
  }

  /** One try. It returns false if somebody else holds the Lease, and fails with `Conflict` if they were quicker. */
  get acquireOrRenew(): Verb<boolean> {
    return Effect.suspend(() => {
      const own = this.holder === this.#settings.identity ? this.#seen?.lease : undefined
      if (own === undefined) return this.#readAndClaim()
      const isOutdated = (error: KubeError): boolean => KubeError.hasReason(error, "Conflict", "NotFound")
      return Effect.catchIf(this.#claim(own), isOutdated, () => this.#readAndClaim())
    })
  }

  /** Gives the Lease up, so that a standby need not wait for it to expire. */
  get release(): Verb<void> {
    const attempt = Effect.gen({ self: this }, function* () {
      // A renewal that was interrupted may have been stored, so the Lease is read again.
      const lease = yield* this.#read()
      if (lease?.spec?.holderIdentity !== this.#settings.identity) return
      const now = microTime(this.#clock.currentTimeMillisUnsafe())
      const spec = { ...lease.spec, holderIdentity: "", leaseDurationSeconds: 1, acquireTime: now, renewTime: now }
      yield* replace(Lease, { ...lease, spec })
    })
    return retryOnConflict(attempt)
  }

  #read(): Verb<Lease | undefined> {
    return Effect.map(
      getOption(Lease, this.#settings.name, { namespace: this.#settings.namespace }),
      Option.getOrUndefined,
    )
  }

  #observe(lease: Lease): void {
    const isSame = JSON.stringify(lease.spec) === JSON.stringify(this.#seen?.lease.spec)
    this.#seen = { lease, since: isSame && this.#seen ? this.#seen.since : monotonicMillis(this.#clock) }
  }

  /** The record's own times come from another machine's clock, so they are never compared with this one. */
  #isHeldByAnother(): boolean {
    if (this.#seen === undefined || this.holder === undefined || this.holder === this.#settings.identity) return false
    const { lease, since } = this.#seen
    return monotonicMillis(this.#clock) < since + (lease.spec?.leaseDurationSeconds ?? 0) * 1000
  }

  #readAndClaim(): Verb<boolean> {
    return Effect.flatMap(this.#read(), (lease) => {
      // The holder of a Lease that has been deleted does not know it yet, so its time must still run out.
      if (lease !== undefined) this.#observe(lease)
      return this.#isHeldByAnother() ? Effect.succeed(false) : this.#claim(lease)
    })
  }

  #claim(lease: Lease | undefined): Verb<boolean> {
    const { name, namespace, identity, leaseDuration } = this.#settings
    const now = microTime(this.#clock.currentTimeMillisUnsafe())
    const transitions = lease ? (lease.spec?.leaseTransitions ?? 0) + 1 : 0
    const spec = {
      ...lease?.spec,
      ...(lease?.spec?.holderIdentity !== identity && { acquireTime: now, leaseTransitions: transitions }),
      holderIdentity: identity,
      leaseDurationSeconds: Math.ceil(leaseDuration / 1000),
      renewTime: now,
    }
    const written = lease ? replace(Lease, { ...lease, spec }) : create(Lease, { metadata: { name, namespace }, spec })
    return Effect.map(written, (stored) => this.#observe(stored)).pipe(Effect.as(true))
  }
}
