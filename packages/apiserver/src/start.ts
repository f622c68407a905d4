import { Check, KubeError, type KubeResponse } from "@kubeverb/core"
import type { SuppliedWebhook } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import type * as Scope from "effect/Scope"
import { ControllerLoop } from "./controllers/ControllerLoop.ts"
import { cleanUpDefinitions } from "./controllers/definitions.ts"
import { countDisruptions } from "./controllers/disruptionBudgets.ts"
import { collectGarbage } from "./controllers/garbage.ts"
import { emptyNamespaces } from "./controllers/namespaces.ts"
import { countQuotas } from "./controllers/quotas.ts"
import { settle } from "./controllers/settle.ts"
import type { MockControls } from "./MockCluster.ts"
import { optionRules, type Options, timingOf } from "./options.ts"
import type { MockSocket } from "./pods/socket.ts"
import { randomUid } from "./random.ts"
import type { MockRequest } from "./request/MockRequest.ts"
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
  /** Opens a WebSocket, or fails with the response that refuses it. */
  readonly upgrade: (request: MockRequest) => Effect.Effect<MockSocket, KubeResponse, Scope.Scope>
  /** Has it call these webhooks in process. */
  readonly supplyWebhooks: (webhooks: ReadonlyArray<SuppliedWebhook>) => Effect.Effect<void>
}

type OnClock = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

const problemWith = Check.options<Options>(optionRules)

const controllersOf = ({ controllers = true, workloads, garbageCollection }: Options): ControllerLoop =>
  new ControllerLoop(
    [settle, cleanUpDefinitions, ...(controllers ? [countQuotas, countDisruptions] : [])],
    (garbageCollection ?? (controllers || workloads)) ? [collectGarbage(), emptyNamespaces] : [],
  )

/** A new mock, whose own objects were created at the time `started`. */
const makeServer = (options: Options, started: string, random: Random.Random): Server => ({
  store: new Store(
    (storage) => bootstrapObjects(storage, started, random),
    new WebhookClient(options.loopbackWebhooks === true, random),
  ),
  random,
  controllers: controllersOf(options),
  hasControllers: options.controllers !== false,
  tokens: new Map(Object.entries(options.tokens ?? {})),
  signingKey: randomUid(random),
  podBehaviors: new Map(Object.entries(options.pods ?? {})),
})

const controlsOf = (server: Server, onClock: OnClock, podsSupplied?: () => void): MockControls => ({
  serve: (request) => onClock(serve(server, request)),
  supplyPods: (more) =>
    Effect.sync(() => {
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
): Effect.fn.Return<ApiServer, KubeError, Scope.Scope> {
  const problem = problemWith(options)
  if (problem) return yield* KubeError.invalid({ verb: "Mock.layer" }, problem)
  const timing = options.workloads ? timingOf(options.workloads) : undefined
  if (timing?._tag === "Failure") return yield* KubeError.invalid({ verb: "Mock.layer" }, timing.failure)
  const { objects = [], namespace = "default", clock } = options
  const onClock: OnClock = (effect) => (clock ? Effect.provideService(effect, Clock.Clock, clock) : effect)
  const now = showTime(yield* onClock(Clock.currentTimeMillis))
  const server = makeServer(options, now, yield* Random.Random)
  yield* onClock(seedAll(server, now, namespace, objects as ReadonlyArray<Seed>))
  const podsSupplied = timing && (yield* onClock(runWorkloads(server, timing.success)))
  return {
    namespace,
    controls: controlsOf(server, onClock, podsSupplied),
    upgrade: (request) => onClock(upgrade(server, request)),
    supplyWebhooks: (webhooks) => Effect.sync(() => server.store.webhooks.supply(webhooks)),
  }
})
