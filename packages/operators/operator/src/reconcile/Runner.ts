import {
  deepCopy,
  Check,
  FieldManager,
  KubeError,
  type KubeObject,
  ObjectRef,
  Transport,
  type TransportService,
} from "@kubeverb/core"
import { addFinalizer, removeFinalizer } from "@kubeverb/crud"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { cachedSend } from "../cache/cachedSend.ts"
import type { Observer } from "../cache/Call.ts"
import { currentObject, nameOfKey } from "../cache/refresh.ts"
import { groupResource } from "../cache/ResourceCache.ts"
import type { Watch } from "../cache/Watch.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import type { BoundController } from "./bind.ts"
import { Children, type Ownership } from "./Children.ts"
import type { Provided } from "./definition.ts"
import type { Dependencies, Tracking } from "./Dependencies.ts"
import { pinUid } from "./pinUid.ts"
import { Reconcile, type ReconcileService } from "./Reconcile.ts"
import { callReconciler } from "./Reconciler.ts"
import { TerminalError } from "./TerminalError.ts"

/** What a reconcile asked for. */
export interface ReconcileResult {
  /** In milliseconds. */
  requeueAfter: number | undefined
}

/** Runs the reconciles of one controller: it finds the object, and returns its reconciler a transport and a `Reconcile`. */
export class Runner<R> {
  readonly #controller: BoundController<R>
  readonly #transport: TransportService
  readonly #events: EventRecorder
  readonly #dependencies: Dependencies
  readonly #ownership: Ownership
  readonly #onWrongSkip: Observer["onWrongSkip"]

  constructor(
    controller: BoundController<R>,
    transport: TransportService,
    events: EventRecorder,
    dependencies: Dependencies,
    onWrongSkip: Observer["onWrongSkip"] = () => Effect.void,
  ) {
    this.#onWrongSkip = onWrongSkip
    this.#controller = controller
    this.#transport = transport
    this.#events = events
    this.#dependencies = dependencies
    this.#ownership = {
      kind: controller.kind,
      fieldManager: controller.fieldManager,
      server: transport,
      caches: controller.caches,
      watches: controller.owned,
      claims: new Map(),
    }
  }

  /**
   * The reconcile that a key needs, if any: its object may be gone, filtered out, or waiting for others' finalizers.
   * A resync skips no write.
   */
  prepare(
    key: string,
    isResync = false,
  ): Effect.Effect<Effect.Effect<ReconcileResult, unknown, R> | undefined, KubeError> {
    const watch = this.#controller.primary.find(({ cache }) => cache.watchesNamespace(nameOfKey(key).namespace))
    if (watch === undefined) return Effect.undefined
    const tracking = this.#dependencies.begin(key)
    tracking.onObject(watch.resource, key, watch.cache.versionOf(key))
    return Effect.map(this.#current(watch, key), (object) => {
      if (object === undefined) this.#dependencies.forget(key)
      return object && this.#isWanted(object) ? this.#run(watch, object, tracking, isResync) : undefined
    })
  }

  #current({ resource, cache }: Watch, key: string): Effect.Effect<KubeObject | undefined, KubeError> {
    return Effect.provideService(currentObject(resource, cache, key), Transport, this.#transport)
  }

  #isWanted(object: KubeObject): boolean {
    const { finalizer, filter } = this.#controller.options
    const { deletionTimestamp, finalizers = [] } = object.metadata
    if (deletionTimestamp !== undefined) return finalizer !== undefined && finalizers.includes(finalizer.name)
    return filter === undefined || this.#problemOf(object) !== undefined || filter(deepCopy(object))
  }

  #problemOf(object: KubeObject): string | undefined {
    return this.#controller.kind.check?.(object)
  }

  #run(
    watch: Watch,
    object: KubeObject,
    tracking: Tracking,
    isResync: boolean,
  ): Effect.Effect<ReconcileResult, unknown, R> {
    const { caches, readable, fieldManager } = this.#controller
    const result: ReconcileResult = { requeueAfter: undefined }
    const isCleanup = object.metadata.deletionTimestamp !== undefined
    // No reconcile follows a cleanup, to make up for a write that was skipped on stale data.
    const noOps = () => (isCleanup || !tracking.isLast() ? "send" : isResync ? "verify" : "skip")
    const observer: Observer = { ...tracking, readable, noOps, onWrongSkip: this.#onWrongSkip }
    const namespace = object.metadata.namespace ?? this.#transport.namespace
    const cached = { ...this.#transport, namespace, send: cachedSend(caches, this.#transport, observer) }
    const transport = { ...cached, send: pinUid(cached, groupResource(watch.cache.kind), object) }
    const services = Context.make(Transport, transport).pipe(
      Context.add(Reconcile, this.#service(object, result, new Children(this.#ownership, object, observer, transport))),
      Context.add(FieldManager, fieldManager),
    )
    const body = isCleanup ? this.#cleanUp(object, result) : this.#reconcile(watch, object)
    return Effect.as(Effect.provideContext(Effect.scoped(body), services), result) as Effect.Effect<
      ReconcileResult,
      unknown,
      R
    >
  }

  #service(object: KubeObject, result: ReconcileResult, children: Children): ReconcileService {
    return {
      own: (kind, child) => children.own(kind, child),
      pruneOwned: children.prune,
      recordEvent: (event) => this.#record(object, event),
      requeueAfter: (delay) =>
        Result.match(Check.duration("the delay", delay, { min: 0 }), {
          onFailure: (problem) => Effect.fail(KubeError.invalid({ verb: "requeueAfter" }, problem)),
          onSuccess: (millis) =>
            Effect.sync(() => void (result.requeueAfter = Math.min(result.requeueAfter ?? millis, millis))),
        }),
    }
  }

  /** An object of a metadata-only kind does not say what it is. */
  #record(object: KubeObject, event: Parameters<EventRecorder["record"]>[1]): Effect.Effect<void> {
    const { apiVersion, kind } = this.#controller.kind
    return this.#events.record({ apiVersion, kind, metadata: object.metadata }, event)
  }

  #reconcile(watch: Watch, object: KubeObject): Effect.Effect<unknown, unknown, R | Provided> {
    return Effect.gen({ self: this }, function* () {
      const { kind, options } = this.#controller
      const { name, uid, finalizers = [] } = object.metadata
      const problem = this.#problemOf(object)
      if (problem !== undefined) {
        yield* this.#record(object, { type: "Warning", reason: "InvalidObject", note: problem })
        return yield* new TerminalError({ message: `the object fails its Schema: ${problem}` })
      }
      if (options.finalizer === undefined || finalizers.includes(options.finalizer.name)) {
        return yield* callReconciler(options.reconcile, deepCopy(object))
      }
      yield* addFinalizer(kind, name, options.finalizer.name, { uid })
      // If anybody else has changed the object meanwhile, their change brings the next reconcile.
      const current = yield* this.#current(watch, ObjectRef.key(object.metadata))
      const isUsable =
        current !== undefined && current.metadata.uid === uid && current.metadata.deletionTimestamp === undefined
      if (!isUsable || this.#problemOf(current) !== undefined) return undefined
      return yield* callReconciler(options.reconcile, deepCopy(current))
    })
  }

  /** It runs for an object that fails its Schema too, which could otherwise never be deleted. */
  #cleanUp(object: KubeObject, result: ReconcileResult): Effect.Effect<unknown, unknown, R | Provided> {
    const { kind, options } = this.#controller
    const { finalizer } = options
    const { name, uid } = object.metadata
    if (finalizer === undefined) return Effect.void
    return Effect.andThen(callReconciler(finalizer.cleanup, deepCopy(object)), () =>
      result.requeueAfter === undefined ? removeFinalizer(kind, name, finalizer.name, { uid }) : Effect.void,
    )
  }
}
