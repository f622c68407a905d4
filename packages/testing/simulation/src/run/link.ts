import {
  Kind,
  KubeError,
  type KubeRequest,
  RequestInfo,
  type ResponseHead,
  type StreamResponse,
  Transport,
  type TransportService,
} from "@kubeverb/core"
import type { InMemoryTransport, SuppliedWebhook } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Scheduler from "effect/Scheduler"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Faults, Reached } from "./Faults.ts"
import { describeRequest } from "./Journal.ts"
import { isWrite, reachCluster, resultOf } from "./reachCluster.ts"
import type { Replica } from "./Replica.ts"
import type { World } from "./World.ts"
// The way from a replica to the mock, on which the faults strike.

/** Each request takes this long, so that a loop of requests cannot stop time. */
const requestMillis = 1
/**
 * A program with a stale cache can fight the garbage collector until the fault ends, which is no bug. A real server
 * would slow that down, and so does this one.
 */
const churnChanges = 20
const churnMillis = 2000
/** A broken watch can be in backoff for this long after its fault has ended. */
const churnGraceMillis = 15_000
/** After a lag, events come this far apart for this long, so that the program sees each stale state on its own. */
const catchUpGapMillis = 50
const catchUpMillis = 10_000

const unreachable = (request: KubeRequest, mayHaveBeenSent: boolean): KubeError =>
  KubeError.make(
    request,
    { _tag: "Unreachable", mayHaveBeenSent },
    mayHaveBeenSent ? "the connection broke (simulated)" : "the server cannot be reached (simulated)",
  )

const serverError = (request: KubeRequest): KubeError => {
  const status = {
    kind: "Status",
    apiVersion: "v1",
    status: "Failure",
    reason: "InternalError",
    code: 500,
    message: "Internal error occurred (simulated)",
  }
  return KubeError.fromResponse(request, { code: 500, headers: {}, body: JSON.stringify(status) })
}

const watchedResource = (request: KubeRequest): string | undefined => {
  const info = request.mode === "stream" ? RequestInfo.fromRequest(request) : undefined
  return info?.verb === "watch" ? [info.plural, Kind.group(info)].filter(Boolean).join(".") : undefined
}

/** Faults never touch a step, so a webhook that admits one reads the mock directly, and runs on while its program is down. */
const withoutFaults = (webhook: SuppliedWebhook, world: World): SuppliedWebhook => ({
  ...webhook,
  handle: (review) =>
    Effect.contextWith((caller: Context.Context<never>) => {
      world.work++
      const services = Context.add(Context.pick(Clock.Clock, Scheduler.Scheduler)(caller), Transport, world.mock)
      return webhook.handle(review, services)
    }),
})

/** A transport for one start of a replica, with a discovery cache of its own. */
export const link = (world: World, faults: Faults, replica: Replica): Effect.Effect<TransportService> => {
  const { loop, mock } = world
  let underWay = 0
  /** When the last request ended, and how many changes there had been, unless another was under way beside it. */
  let lastEnd: { readonly time: number; readonly changes: number } | undefined

  const carry = <A extends ResponseHead, R>(
    request: KubeRequest,
    call: Effect.Effect<A, KubeError, R>,
  ): Effect.Effect<A, KubeError, R> =>
    Effect.suspend(() => {
      const watches = watchedResource(request)
      const followsOn = underWay === 0 && lastEnd?.time === loop.now && lastEnd.changes === world.changes
      const text = describeRequest(request)
      const reached = faults.reach(replica, { text, isWrite: isWrite(request), watches, sent: request, followsOn })
      if (watches === undefined) world.requestCount++
      if (isWrite(request)) world.programManagers.add(String(request.query["fieldManager"] ?? "kubeverb"))
      underWay++
      return Effect.onExit(deliver(request, call, reached), (exit) =>
        Effect.sync(() => {
          const isAlone = --underWay === 0 && world.journal.points.at(-1) === reached.point
          lastEnd = isAlone ? { time: loop.now, changes: world.changes } : undefined
          reached.point.result = resultOf(exit)
        }),
      )
    })

  const deliver = <A extends ResponseHead, R>(
    request: KubeRequest,
    call: Effect.Effect<A, KubeError, R>,
    { point, has, isDisturbed, strike }: Reached,
  ): Effect.Effect<A, KubeError, R> => {
    strike("before")
    const isBroken = point.watches !== undefined && (faults.brokenUntil.get(point.watches) ?? 0) > loop.now
    loop.advance(requestMillis)
    if (replica.isCutOff || isBroken) return Effect.fail(unreachable(request, false))
    if (has("ServerError")) return Effect.fail(serverError(request))
    const response = reachCluster(world, { name: replica.name, isProgram: true }, { request, text: point.text }, call)
    const isChurning =
      faults.endsAt > 0 &&
      faults.endsAt + churnGraceMillis > loop.now &&
      (world.changeCounts.get(world.lastChanged) ?? 0) > churnChanges
    if (!isDisturbed) return isChurning ? Effect.delay(response, churnMillis) : response
    // The pause lets an early step go first. After a crash, nothing more of this fiber runs.
    return Effect.sleep(requestMillis).pipe(
      Effect.andThen(Effect.exit(response)),
      Effect.tap(() => Effect.sync(() => strike("after"))),
      Effect.flatMap((exit) => (has("LostAnswer") ? Effect.fail(unreachable(request, true)) : exit)),
    )
  }

  const lag = (resource: string): Effect.Effect<void> =>
    Effect.suspend(() => {
      const left = (faults.laggingUntil.get(resource) ?? -Infinity) - loop.now
      if (left < -catchUpMillis) return Effect.void
      world.lastActivity = Math.max(world.lastActivity, loop.now + Math.max(left, 0))
      return Effect.sleep(Math.max(left, 0) + catchUpGapMillis)
    })

  const disturb = (
    request: KubeRequest,
    response: StreamResponse,
  ): Effect.Effect<StreamResponse, never, Scope.Scope> => {
    const resource = watchedResource(request)
    const touchesWatches = faults.planned.some(
      ({ _tag }) => _tag === "WatchLag" || _tag === "WatchBreak" || _tag === "Partition",
    )
    if (resource === undefined || !touchesWatches) return Effect.succeed(response)
    const watch = { resource, replica, broken: Deferred.makeUnsafe<void>() }
    const body = response.body.pipe(
      Stream.rechunk(1),
      Stream.tap(() => lag(resource)),
      Stream.interruptWhen(Effect.andThen(Deferred.await(watch.broken), () => Effect.fail(unreachable(request, true)))),
    )
    return Effect.acquireRelease(
      Effect.sync(() => faults.watches.add(watch)),
      () => Effect.sync(() => faults.watches.delete(watch)),
    ).pipe(Effect.as({ ...response, body }))
  }

  const made = Transport.make({
    namespace: mock.namespace,
    send: (request) => carry(request, mock.send(request)),
    stream: (request) => Effect.flatMap(carry(request, mock.stream(request)), (response) => disturb(request, response)),
    connect: (request) => carry(request, mock.connect(request)),
  })
  const supplyWebhooks = (webhooks: ReadonlyArray<SuppliedWebhook>): Effect.Effect<void> =>
    (mock as InMemoryTransport).supplyWebhooks?.(webhooks.map((webhook) => withoutFaults(webhook, world))) ??
    Effect.void
  return Effect.map(made, (transport) => ({ ...mock, ...transport, supplyWebhooks }))
}
