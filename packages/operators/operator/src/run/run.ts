import { FieldManager, type KubeError, Middleware, type Transport } from "@kubeverb/core"
import { metrics } from "@kubeverb/middleware"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import * as Scope from "effect/Scope"
import { Caches } from "../cache/Caches.ts"
import * as EventRecorder from "../events/EventRecorder.ts"
import * as LeaderElection from "../leader/LeaderElection.ts"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import { bind } from "../reconcile/bind.ts"
import { type Controller, defaultName } from "../reconcile/definition.ts"
import { start as startController } from "../reconcile/start.ts"
import * as Probes from "../serve/Probes.ts"
import { make, type Operator, operatorProblem, type RunOptions } from "./definition.ts"
import { describeWatches } from "./describeWatches.ts"
import { healthProblems } from "./health.ts"
import { type FailingObject, stillFailing, waitUntilIdle, type Workers } from "./idle.ts"
import { startWebhooks } from "./webhooks.ts"

/** An operator that `Operator.start` has started. */
export interface RunningOperator {
  /** The port of the probes, which is of use after `port: 0`. */
  readonly port: number | undefined
  /** The port of the webhooks, if they are served. */
  readonly webhookPort: number | undefined
  /**
   * For a test: waits, with no sleep, until this replica leads, its caches hold what the server does, and no reconcile or
   * event is left. It does not wait for `requeueAfter` or a trigger's stream. It retries a failed reconcile at once, up to its fifth failure in a
   * row, and then fails with `ReconcileFailed`.
   */
  readonly idle: Effect.Effect<ReadonlyArray<never>, KubeError | OperatorError>
  /** Waits as `idle` does, and returns the objects that still fail. */
  readonly failing: Effect.Effect<ReadonlyArray<FailingObject>, KubeError | OperatorError>
  /** Waits until the operator fails for a reason that it cannot mend, such as a missing CRD. */
  readonly failure: Effect.Effect<never, KubeError | OperatorError>
}

/**
 * Starts an operator in the background, in this order: probes, webhooks, caches, and on the leader the controllers. They stop in
 * the reverse order when the scope closes.
 */
export const start = Effect.fnUntraced(function* <R>(
  operator: Operator<R>,
  options: RunOptions = {},
): Effect.fn.Return<RunningOperator, OperatorError, R | Transport | Scope.Scope> {
  const problem = operatorProblem(operator, options ?? {})
  if (problem !== undefined) return yield* invalidOption(problem)
  const { labels, leaderElection, port, host } = options ?? {}
  const caches = new Caches(options ?? {})
  const isLeading = Latch.makeUnsafe(false)
  let isReady = false
  let workers: Workers | undefined

  const health = Effect.suspend(() => healthProblems(caches.watches, workers?.controllers ?? []))
  const readiness = Effect.sync(() => (isReady ? [] : ["the caches are not synced"]))
  const probes = port === undefined ? undefined : yield* Probes.serve({ port, host, health, readiness })
  const webhookPort = yield* startWebhooks(operator, options?.webhooks).pipe(
    Middleware.around(metrics()),
    Effect.provideService(FieldManager, operator.name),
  )
  // Filling a cache may need this operator's conversion webhook, which gets no request until a replica is ready.
  if (webhookPort !== undefined && operator.webhooks.some(({ type }) => type === "Conversion")) isReady = true

  const supervise = Effect.gen(function* () {
    const names = operator.controllers.map(defaultName)
    const bound = yield* Effect.forEach(operator.controllers, (controller) =>
      bind(controller, caches, { operator: operator.name, name: defaultName(controller), names, labels }),
    )
    yield* caches.synced
    isReady = true
    for (const each of bound)
      yield* Effect.annotateLogs(Effect.logInfo(describeWatches(each)), { controller: each.name })

    const work = Effect.gen(function* () {
      // Registered first, so that a reconcile which cannot be stopped still shows in /healthz.
      yield* Effect.addFinalizer(() =>
        Effect.andThen(
          isLeading.close,
          Effect.sync(() => (workers = undefined)),
        ),
      )
      const events = yield* EventRecorder.make({ controller: operator.name })
      workers = {
        events,
        controllers: yield* Effect.forEach(bound, (controller) => startController(controller, events)),
      }
      isLeading.openUnsafe()
      return yield* Effect.never
    }).pipe(Effect.scoped)
    const lease = leaderElection === true ? {} : leaderElection || undefined
    if (!lease && bound.length > 0) yield* Effect.logInfo("leading, with no election")
    const elected = lease
      ? LeaderElection.run(Effect.andThen(caches.catchUp, work), { ...lease, name: lease.name ?? operator.name })
      : work
    return yield* Effect.raceFirst(elected, caches.failure)
  })

  const fiber = yield* supervise.pipe(
    Effect.scoped,
    Middleware.around(metrics()),
    Effect.provideService(FieldManager, operator.name),
    Effect.forkScoped,
  )
  const failure = Fiber.join(fiber)
  const settled: Effect.Effect<ReadonlyArray<FailingObject>, KubeError, Transport> = Effect.andThen(
    isLeading.await,
    () => (workers ? waitUntilIdle(caches.watches, workers) : settled),
  )
  const failing = Effect.provideContext(Effect.raceFirst(settled, failure), yield* Effect.context<Transport>())
  const idle = Effect.flatMap(failing, ([first, ...more]) =>
    first ? stillFailing([first, ...more]) : Effect.succeed([]),
  )
  return { port: probes?.port, webhookPort, idle, failing, failure }
})

/** Runs an operator until it is interrupted. It fails only for what it cannot mend, such as a missing CRD. */
export const run = <R>(
  operator: Operator<R>,
  options?: RunOptions,
): Effect.Effect<never, KubeError | OperatorError, R | Transport> =>
  Effect.scopedWith((scope) => Effect.flatMap(Scope.provide(start(operator, options), scope), ({ failure }) => failure))

/** Runs one controller as an operator of its own, which is named after the program's `FieldManager`. */
export const runController = <R>(
  controller: Controller<R>,
  options?: RunOptions,
): Effect.Effect<never, KubeError | OperatorError, R | Transport> =>
  FieldManager.use((name) => run(make({ name, controllers: [controller] }) as Operator<R>, options))
