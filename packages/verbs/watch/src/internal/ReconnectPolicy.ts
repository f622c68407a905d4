import type { KubeError, Reason } from "@kubeverb/core"
import { isTransient } from "@kubeverb/core/internal"

/** A server that is starting, or a credential that is being rotated, causes these for a moment. */
const refusals = new Set<Reason["_tag"]>([
  "Unauthorized",
  "Forbidden",
  "NotFound",
  "UnknownKind",
  "Credentials",
  "Tls",
  "Decode",
  "Unexpected",
])

const firstDelay = 100
const maxDelay = 10_000
const maxRetryAfter = 60_000
const minRefusals = 3
const maxRefusalTime = 10_000

/** A connection that ends sooner has not worked, whatever it carried: one event and a hang-up must back off too. */
const minHealthyTime = 1000

/** Decides whether a watch tries again, and when. Times are in milliseconds. */
export class ReconnectPolicy {
  readonly #retryRefusals: boolean
  #attempt = 0
  #refusals = 0
  #refusedSince = 0
  #hasWorked = false
  #hasWatched = false

  constructor(retryRefusals: boolean) {
    this.#retryRefusals = retryRefusals
  }

  /** The watch has moved on, so the refusals before this were not lasting. */
  progressed(): void {
    this.#hasWorked = true
    this.#refusals = 0
  }

  /** The server has accepted a watch, so the client had the rights that it needs. */
  opened(): void {
    this.#hasWatched = true
  }

  /** Whether to try again after this error. */
  shouldRetry(error: KubeError, now: number): boolean {
    const { _tag } = error.reason
    if (isTransient(error) || _tag === "Gone") {
      this.#refusals = 0
      return true
    }
    if (!refusals.has(_tag) || (_tag === "UnknownKind" && !this.#hasWorked)) return false
    if (this.#retryRefusals && this.#hasWatched) return true
    if (this.#refusals++ === 0) this.#refusedSince = now
    return this.#refusals < minRefusals || (this.#hasWorked && now - this.#refusedSince < maxRefusalTime)
  }

  /** The wait before the next attempt. `lasted` is how long the watch was open, and `random` is between 0 and 1. */
  next(error: KubeError | undefined, now: number, lasted: number, random: number): { attempt: number; delay: number } {
    const healthy = lasted >= minHealthyTime
    const attempt = healthy ? 1 : this.#attempt + 1
    this.#attempt = attempt
    if (healthy && error === undefined) {
      this.progressed()
      return { attempt, delay: 0 }
    }
    const backoff = (Math.min(firstDelay * 2 ** (attempt - 1), maxDelay) * (1 + random)) / 2
    return { attempt, delay: Math.round(Math.max(backoff, Math.min(error?.retryAfter(now) ?? 0, maxRetryAfter))) }
  }
}
