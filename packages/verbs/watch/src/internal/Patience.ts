import type { KubeError, Reason } from "@kubeverb/core"

/** The link or the server is in trouble, which passes. */
const passing = new Set<Reason["_tag"]>(["Unreachable", "Timeout", "TooManyRequests", "ServerError", "Gone"])

/** A server that is starting, or a credential that is being rotated, gives these for a moment. */
const doubtful = new Set<Reason["_tag"]>([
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
const longestDelay = 10_000
const longestRetryAfter = 60_000
const fewestRefusals = 3
const longestRefusal = 10_000

/** A connection that ends sooner has not worked, whatever it carried: one event and a hang-up must back off too. */
const shortestHealthy = 1000

const retryAfter = (error: KubeError | undefined): number => {
  const seconds = Number(error?.headers?.["retry-after"] ?? error?.status?.details?.retryAfterSeconds)
  return seconds > 0 ? Math.min(seconds * 1000, longestRetryAfter) : 0
}

/** Decides whether a watch tries again, and when. Times are in milliseconds. */
export class Patience {
  #attempt = 0
  #refusals = 0
  #refusedSince = 0
  #hasWorked = false

  /** The watch has moved on, so the refusals before this were not lasting. */
  progressed(): void {
    this.#hasWorked = true
    this.#refusals = 0
  }

  /** Whether to try again after this error. */
  bears(error: KubeError, now: number): boolean {
    const { _tag } = error.reason
    if (passing.has(_tag)) {
      this.#refusals = 0
      return true
    }
    if (!doubtful.has(_tag) || (_tag === "UnknownKind" && !this.#hasWorked)) return false
    if (this.#refusals++ === 0) this.#refusedSince = now
    return this.#refusals < fewestRefusals || (this.#hasWorked && now - this.#refusedSince < longestRefusal)
  }

  /** The wait before the next attempt. `lasted` is how long the watch was open, and `random` is between 0 and 1. */
  next(error: KubeError | undefined, lasted: number, random: number): { attempt: number; delay: number } {
    const healthy = lasted >= shortestHealthy
    const attempt = (this.#attempt = healthy ? 1 : this.#attempt + 1)
    if (healthy && error === undefined) {
      this.progressed()
      return { attempt, delay: 0 }
    }
    const backOff = (Math.min(firstDelay * 2 ** (attempt - 1), longestDelay) * (1 + random)) / 2
    return { attempt, delay: Math.round(Math.max(backOff, retryAfter(error))) }
  }
}
