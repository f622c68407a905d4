import { type KubeError, type Transport, type Verb } from "@kubeverb/core"
import { create, getOption, replace } from "@kubeverb/crud"
import { Secret } from "@kubeverb/kinds"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import { type BundleHolder, publish, readBundles } from "./caBundles.ts"
import { issue } from "./issue.ts"
import type { KeyPair } from "./KeyPair.ts"
import { addToBundle, fromSecret, isDue, isUsable, type Keyring, toData } from "./Keyring.ts"

/** Times are in milliseconds. */
export interface RotatorSettings {
  readonly secret: string
  readonly namespace: string
  readonly hosts: ReadonlyArray<string>
  readonly holders: ReadonlyArray<BundleHolder>
  readonly validity: number
  /** How long every `caBundle` must have held a new CA before its certificate is served. */
  readonly propagation: number
}

/** One replica's part in keeping the shared certificate. Replicas need no leader: each write has a precondition. */
export class Rotator {
  readonly #settings: RotatorSettings
  #keyring: Keyring | undefined
  /** The bundle that every holder has had at each check since this time. */
  #published: { readonly bundle: string; readonly since: number } | undefined

  constructor(settings: RotatorSettings) {
    this.#settings = settings
  }

  /** What to serve, once a check has got as far as the Secret. */
  get pair(): KeyPair | undefined {
    return this.#keyring?.current
  }

  /** Takes the Secret one step on if it needs that, and brings the `caBundle`s into line with it. */
  get check(): Verb<void> {
    return Effect.gen({ self: this }, function* () {
      const { secret: name, namespace, holders } = this.#settings
      // The holders are read first. A newer bundle than the Secret's can then be in one only if it has changed since,
      // so a slow replica gets a conflict, and never takes back a CA that another has published.
      const held = yield* Effect.forEach(holders, readBundles)
      const secret = Option.getOrUndefined(yield* getOption(Secret, name, { namespace }))
      const now = yield* Clock.currentTimeMillis
      const stored = fromSecret(secret)
      const keyring = yield* Effect.gen(() => this.#advance(stored, now))
      if (keyring !== stored) yield* this.#save(secret, keyring)
      this.#keyring = keyring

      const { bundle } = keyring
      const results = yield* Effect.forEach(held, (holder) => Effect.result(publish(holder, bundle)))
      if (!results.every((result) => Result.isSuccess(result) && result.success)) this.#published = undefined
      else if (this.#published?.bundle !== bundle) this.#published = { bundle, since: now }
      yield* Effect.fromResult(Result.all(results))
    })
  }

  *#advance(stored: Keyring, now: number): Effect.fn.Return<Keyring> {
    const { hosts, validity, propagation } = this.#settings
    const usable = (pair: KeyPair | undefined, { bundle } = stored): KeyPair | undefined =>
      pair && isUsable(pair, bundle, hosts, now) ? pair : undefined
    const current = usable(stored.current)
    const next = usable(stored.next)
    if (next) {
      const isTrusted = this.#published?.bundle === stored.bundle && now - this.#published.since >= propagation
      return isTrusted || !current ? { bundle: stored.bundle, current: next } : stored
    }
    if (current && !isDue(current, now)) return stored
    // A Secret that was deleted is put back as it was, since the other replicas are serving that certificate.
    if (stored.bundle === "" && this.#keyring && usable(this.#keyring.current, this.#keyring)) return this.#keyring
    const { ca, pair } = yield* issue(hosts, now, validity)
    const bundle = addToBundle(stored.bundle, ca, now)
    return current ? { bundle, current, next: pair } : { bundle, current: pair }
  }

  #save(secret: Secret | undefined, keyring: Keyring): Effect.Effect<unknown, KubeError, Transport> {
    const { secret: name, namespace } = this.#settings
    const data = { ...secret?.data, ...toData(keyring) }
    return secret
      ? replace(Secret, { ...secret, data })
      : create(Secret, { metadata: { name, namespace }, type: "kubernetes.io/tls", data })
  }
}
