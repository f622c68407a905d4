import { Check, KubeError, type KubeResponse } from "@kubeverb/core"
import type { SuppliedWebhook } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import type * as Scope from "effect/Scope"
import { ServiceRange } from "./builtin/network/ServiceRange.ts"
import { ControllerLoop } from "./controllers/ControllerLoop.ts"
import { cleanUpDefinitions } from "./controllers/definitions.ts"
import { countDisruptions } from "./controllers/disruptionBudgets.ts"
import { collectGarbage } from "./controllers/garbage.ts"
import { emptyNamespaces } from "./controllers/namespaces.ts"
import { countQuotas } from "./controllers/quotas.ts"
import { settle } from "./controllers/settle.ts"
import type { MockControls } from "./MockCluster.ts"
import { optionRules, type Options, timingOf } from "./options.ts"
import type { Upgrade } from "./pods/socket.ts"
import { randomUid } from "./random.ts"
import type { MockRequest, MockResponse, Received } from "./request/MockRequest.ts"
import { showTime } from "./schema/scalars.ts"
import { bootstrapObjects, type Seed, seedAll } from "./seed.ts"
import { serve, upgrade } from "./serve.ts"
import type { Server } from "./Server.ts"
import type { Change } from "./store/Collection.ts"
import { Store } from "./store/Store.ts"
import { WebhookClient } from "./webhooks/WebhookClient.ts"
import { runWorkloads } from "./workloads/runWorkloads.ts"

/** A running API server in memory. */
export interface ApiServer {
  /** The namespace of requests that name none. */
  readonly namespace: string
  readonly controls: MockControls
  /** Responds to a request, as `controls.serve` does, or to one that came over a connection. */
  readonly serve: (request: Received) => Effect.Effect<MockResponse, never, Scope.Scope>
  /** Accepts a request for a WebSocket or for SPDY, or fails with the response that refuses it. */
  readonly upgrade: (request: Received) => Effect.Effect<Upgrade, KubeResponse>
  /** Has it call these webhooks in process. */
  readonly supplyWebhooks: (webhooks: ReadonlyArray<SuppliedWebhook>) => Effect.Effect<void>
}

type OnClock = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

const problemWith = Check.options<Options>(optionRules)
const problemWithRequest = Check.options<MockRequest>({
  method: true,
  path: true,
  query: true,
  headers: true,
  body: true,
})

const controllersOf = ({ controllers = true, workloads, garbageCollection }: Options): ControllerLoop =>
  new ControllerLoop(
    [settle, cleanUpDefinitions, ...(controllers ? [countQuotas, countDisruptions] : [])],
    (garbageCollection ?? (controllers || workloads)) ? [collectGarbage(), emptyNamespaces] : [],
  )

/** A new mock, whose own objects were created at the time `started`. */
const makeServer = (options: Options, started: string, serviceRange: ServiceRange, random: Random.Random): Server => ({
  store: new Store(
    (storage) => bootstrapObjects(storage, started, serviceRange, random),
    new WebhookClient(options.loopbackWebhooks === true, random),
  ),
  random,
  controllers: controllersOf(options),
  hasControllers: options.controllers !== false,
  tokens: new Map(Object.entries(options.tokens ?? {})),
  signingKey: randomUid(random),
  serviceRange,
  podBehaviors: new Map(Object.entries(options.pods ?? {})),
})

const controlsOf = (server: Server, onClock: OnClock, podsSupplied?: () => void): MockControls => ({
  serve: (request) =>
    Effect.suspend(() => {
      const problem = problemWithRequest(request)
      return problem ? Effect.die(KubeError.invalid({ verb: "serve" }, problem)) : onClock(serve(server, request))
    }),
  supplyPods: (more) =>
    Effect.sync(() => {
      const problem = problemWith({ pods: more })
      if (problem) throw KubeError.invalid({ verb: "supplyPods" }, problem)
      const known = server.podBehaviors
      for (const [key, behavior] of Object.entries(more)) known.set(key, { ...known.get(key), ...behavior })
      podsSupplied?.()
    }),
  onChange: (listener) => {
    const observer = ({ before, after }: Change): void => listener(before?.object, after?.object)
    const { observers } = server.store
    return Effect.asVoid(
      Effect.acquireRelease(
        Effect.sync(() => observers.add(observer)),
        () => Effect.sync(() => observers.delete(observer)),
      ),
    )
  },
  holdGarbageCollection: Effect.acquireRelease(
    Effect.sync(() => {
      server.controllers.holds++
    }),
    () =>
      Effect.gen(function* () {
        server.controllers.holds--
        yield* server.controllers.run({ server, store: server.store, now: showTime(yield* Clock.currentTimeMillis) })
      }).pipe(onClock),
  ),
  compact: Effect.sync(() => server.store.compact()),
})

/** Starts a server, whose workloads run until the scope closes. It fails if it refuses one of the `objects`. */
export const start = Effect.fnUntraced(function* (
  options: Options,
  serviceRange: ServiceRange = ServiceRange.usual,
): Effect.fn.Return<ApiServer, KubeError, Scope.Scope> {
  const problem = problemWith(options)
  if (problem) return yield* KubeError.invalid({ verb: "Mock.layer" }, problem)
  const { objects = [], namespace = "default", clock, workloads } = options
  const onClock: OnClock = (effect) => (clock ? Effect.provideService(effect, Clock.Clock, clock) : effect)
  const now = showTime(yield* onClock(Clock.currentTimeMillis))
  const server = makeServer(options, now, serviceRange, yield* Random.Random)
  yield* onClock(seedAll(server, now, namespace, objects as ReadonlyArray<Seed>))
  const podsSupplied = workloads ? yield* onClock(runWorkloads(server, timingOf(workloads))) : undefined
  return {
    namespace,
    controls: controlsOf(server, onClock, podsSupplied),
    serve: (request) => onClock(serve(server, request)),
    upgrade: (request) =>
      Effect.map(onClock(upgrade(server, request)), ({ protocol, open }) => ({
        protocol,
        open: (port) => onClock(open(port)),
      })),
    supplyWebhooks: (webhooks) => Effect.sync(() => server.store.webhooks.supply(webhooks)),
  }
})
