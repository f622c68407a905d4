import { KubeError, type KubeRequest, Middleware, RequestGuard, type Transport } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Metric from "effect/Metric"
import * as Option from "effect/Option"
import * as Random from "effect/Random"
import { uncached } from "../cache/cache.ts"
import { monotonicMillis } from "../monotonic.ts"
import { invalidOption, OperatorError } from "../OperatorError.ts"
import { LeaseLock } from "./LeaseLock.ts"
import { jitter, type LeaderElectionOptions, type LeaseSettings, leaseSettings } from "./options.ts"

const isRead = ({ method, mode }: KubeRequest): boolean => mode !== "connect" && (method === "GET" || method === "HEAD")

/**
 * Refuses the work's writes once `isLeading` is false. It asks the clock at each request, because after a blocked event
 * loop or a SIGSTOP the work can run before the timer that would interrupt it.
 */
const fenced = <A, E, R>(
  work: Effect.Effect<A, E, R>,
  lease: string,
  isLeading: () => boolean,
): Effect.Effect<A, E, R | Transport> =>
  RequestGuard.use((outer) => {
    const guard = (request: KubeRequest): KubeError | undefined =>
      isRead(request) || isLeading()
        ? outer(request)
        : KubeError.invalid(request, `this replica no longer holds the Lease ${lease}`)
    // The middleware covers a fiber that has the work's Transport but not its context. The guard covers retries.
    const middleware = Middleware.make((request, next) => Effect.suspend(() => guard(request) ?? next(request)))
    return work.pipe(Middleware.around(middleware), Effect.provideService(RequestGuard, guard))
  })

/** A failure at the first try that no later one will mend. */
const startError = ({ name, namespace }: LeaseSettings, error: KubeError): OperatorError | undefined => {
  if (KubeError.hasReason(error, "InvalidRequest", "Invalid") || KubeError.isNamespaceMissing(error))
    return invalidOption(error.message)
  if (error.reason._tag !== "Forbidden") return undefined
  const message = `the Lease ${namespace}/${name} cannot be used. Grant get, create and update on "leases" in the API group "coordination.k8s.io", in the namespace "${namespace}". The server said: ${error.status?.message ?? error.message}`
  return new OperatorError({ reason: { _tag: "MissingPermission" }, message, cause: error })
}

/**
 * Runs `work` only while this process holds a Lease, and returns its result. If the Lease cannot be renewed in time, the
 * work is interrupted and its writes are refused; then it campaigns again, and on winning starts the work anew. When
 * the work has ended or been interrupted, the Lease is released.
 */
export const run = Effect.fnUntraced(function* <A, E, R>(
  work: Effect.Effect<A, E, R>,
  options: LeaderElectionOptions,
): Effect.fn.Return<A, E | OperatorError, R | Transport> {
  const settings = yield* leaseSettings(options ?? {})
  const { name, identity, renewDeadline, retryPeriod } = settings
  const clock = yield* Clock.Clock
  const lock = new LeaseLock(settings, clock)
  const status = Metric.gauge("leader_election_master_status", {
    description: "1 on the leader, else 0.",
    attributes: { name },
  })
  const pause = Effect.flatMap(Random.nextBetween(retryPeriod, retryPeriod * jitter), Effect.sleep)
  /** A request times out well inside the deadline, which leaves time for another. */
  const bounded = <Value>(request: Effect.Effect<Value, KubeError, Transport>) =>
    Effect.timeoutOption(uncached(request), renewDeadline / 2)
  let hasLed = false

  /** Returns the time until which this process may act, or 0 if another holds the Lease, or nothing if it is unknown. */
  const attempt = Effect.gen(function* () {
    // Counted from before the request: a standby cannot have seen the renewal any earlier.
    const until = monotonicMillis(clock) + renewDeadline
    const isHeld = yield* bounded(lock.acquireOrRenew)
    return Option.getOrUndefined(Option.map(isHeld, (held) => (held ? until : 0)))
  }).pipe(
    Effect.catch((error) => {
      const fatal =
        hasLed || (lock.hasBeenRead && error.request.method === "GET") ? undefined : startError(settings, error)
      if (fatal !== undefined) return Effect.fail(fatal)
      const isRace = KubeError.hasReason(error, "Conflict", "AlreadyExists")
      return Effect.as(isRace ? Effect.void : Effect.logWarning(error.message), undefined)
    }),
  )

  /** One term as the leader. It returns nothing if the Lease was lost before the work ended. */
  const lead = (acquiredUntil: number): Effect.Effect<Option.Option<A>, E | OperatorError, R | Transport> => {
    let deadline = acquiredUntil
    const timeLeft = (): number => deadline - monotonicMillis(clock)
    const renew = Effect.gen(function* () {
      while (timeLeft() > 0) {
        const until = yield* Effect.andThen(pause, attempt)
        // A term that has run out stays over, even if a late renewal succeeds.
        if (timeLeft() > 0) deadline = until ?? deadline
      }
    })
    const expire = Effect.gen(function* () {
      while (timeLeft() > 0) yield* Effect.sleep(Math.ceil(timeLeft()))
    })
    const lost = Effect.as(Effect.raceFirst(renew, expire), Option.none<A>())
    return Effect.raceFirst(Effect.asSome(fenced(work, name, () => timeLeft() > 0)), lost).pipe(
      // Work that fails because its writes were refused has lost the Lease, and no more.
      Effect.catchIf(
        () => timeLeft() <= 0,
        () => Effect.succeedNone,
      ),
      Effect.ensuring(Effect.sync(() => (deadline = 0))),
      Effect.ensuring(Metric.update(status, 0)),
    )
  }

  const campaign = Effect.gen(function* () {
    yield* Metric.update(status, 0)
    let leader: string | undefined
    for (;;) {
      const until = (yield* attempt) ?? 0
      if (until > monotonicMillis(clock)) {
        hasLed = true
        yield* Effect.andThen(
          Metric.update(status, 1),
          Effect.logInfo(`leading: acquired the Lease ${name} as ${identity}`),
        )
        const result = yield* lead(until)
        if (Option.isSome(result)) return result.value
        yield* Effect.logWarning(`lost the Lease ${name}: the work has stopped until it is acquired again`)
      }
      if (lock.holder && lock.holder !== identity && lock.holder !== leader)
        yield* Effect.logInfo(`standing by, since ${lock.holder} holds the Lease ${name}`)
      leader = lock.holder
      yield* pause
    }
  })

  const release = Effect.suspend(() =>
    lock.holder === identity ? Effect.ignore(bounded(Effect.interruptible(lock.release))) : Effect.void,
  )
  return yield* Effect.ensuring(campaign, release)
})
