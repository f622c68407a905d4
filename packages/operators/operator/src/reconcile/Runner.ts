import {
  deepCopy,
  Check,
  FieldManager,
  KubeError,
  type KubeObject,
  type ObjectRef,
  Transport,
  type TransportService,
} from "@kubeverb/core"
import { addFinalizer, removeFinalizer } from "@kubeverb/crud"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { cachedSend } from "../cache/cachedSend.ts"
import type { Observer } from "../cache/Call.ts"
import { refresh } from "../cache/refresh.ts"
import { groupResource, type Source } from "../cache/Source.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import type { BoundController } from "./bind.ts"
import { Children, type Ownership } from "./Children.ts"
import type { Provided } from "./definition.ts"
import type { Dependencies } from "./Dependencies.ts"
import { pinUid } from "./pinUid.ts"
import { Reconcile, type ReconcileService } from "./Reconcile.ts"
import { callReconciler } from "./Reconciler.ts"
import { TerminalError } from "./TerminalError.ts"

/** What a reconcile asked for. */
export interface ReconcileResult {
  /** In milliseconds. */
  requeueAfter: number | undefined
}

/** The `writer` of the changes that a key's reconciles make. */
export const writerId = ({ name }: BoundController<unknown>, key: string): string => `${name} ${key}`

export const nameOfKey = (key: string): ObjectRef.NamespacedName => {
  const slash = key.indexOf("/")
  return slash < 0 ? { name: key } : { namespace: key.slice(0, slash), name: key.slice(slash + 1) }
}

/** Runs the reconciles of one controller: it finds the object, and returns its reconciler a transport and a `Reconcile`. */
export class Runner<R> {
  readonly #controller: BoundController<R>
  readonly #transport: TransportService
  readonly #events: EventRecorder
  readonly #dependencies: Dependencies
  readonly #ownership: Ownership

  constructor(
    controller: BoundController<R>,
    transport: TransportService,
    events: EventRecorder,
    dependencies: Dependencies,
  ) {
    this.#controller = controller
    this.#transport = transport
    this.#events = events
    this.#dependencies = dependencies
    this.#ownership = {
      kind: controller.kind,
      fieldManager: controller.fieldManager,
      server: transport,
      sources: controller.owned,
      claims: new Map(),
    }
  }

  /** The reconcile that a key needs, if any: its object may be gone, filtered out, or waiting for others' finalizers. */
  prepare(key: string): Effect.Effect<Effect.Effect<ReconcileResult, unknown, R> | undefined, KubeError> {
    const name = nameOfKey(key)
    const source = this.#controller.primary.find((each) => each.watchesNamespace(name.namespace))
    this.#dependencies.clear(key)
    if (source === undefined) return Effect.undefined
    return Effect.map(refresh(source, this.#transport, key), () => {
      const object = source.get(name)
      return object && this.#isWanted(source, object) ? this.#run(source, key, object) : undefined
    })
  }

  #isWanted(source: Source, object: KubeObject): boolean {
    const { finalizer, filter } = this.#controller.options
    const { deletionTimestamp, finalizers = [] } = object.metadata
    if (deletionTimestamp !== undefined) return finalizer !== undefined && finalizers.includes(finalizer.name)
    return filter === undefined || this.#problemOf(source, object) !== undefined || filter(deepCopy(object))
  }

  #problemOf(source: Source, object: KubeObject): string | undefined {
    const { check } = this.#controller.kind
    return check === source.kind.check ? source.problemOf(object) : check?.(object)
  }

  #run(source: Source, key: string, object: KubeObject): Effect.Effect<ReconcileResult, unknown, R> {
    const { cache, readable, fieldManager } = this.#controller
    const result: ReconcileResult = { requeueAfter: undefined }
    const observer: Observer = {
      id: writerId(this.#controller, key),
      readable,
      willBeWoken: object.metadata.deletionTimestamp === undefined,
      onObject: (resource, read) => this.#dependencies.onObject(key, resource, read),
      onQuery: (resource, query) => this.#dependencies.onQuery(key, resource, query),
    }
    const namespace = object.metadata.namespace ?? this.#transport.namespace
    const cached = { ...this.#transport, namespace, send: cachedSend(cache, this.#transport, observer) }
    const transport = { ...cached, send: pinUid(cached, groupResource(source.kind), object) }
    const services = Context.make(Transport, transport).pipe(
      Context.add(Reconcile, this.#service(object, result)),
      Context.add(FieldManager, fieldManager),
    )
    const body =
      object.metadata.deletionTimestamp === undefined ? this.#reconcile(source, object) : this.#cleanUp(object, result)
    return Effect.as(Effect.provideContext(Effect.scoped(body), services), result) as Effect.Effect<
      ReconcileResult,
      unknown,
      R
    >
  }

  #service(object: KubeObject, result: ReconcileResult): ReconcileService {
    const children = new Children(this.#ownership, object)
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

  #reconcile(source: Source, object: KubeObject): Effect.Effect<unknown, unknown, R | Provided> {
    return Effect.gen({ self: this }, function* () {
      const { kind, options } = this.#controller
      const { name, uid, finalizers = [] } = object.metadata
      const problem = this.#problemOf(source, object)
      if (problem !== undefined) {
        yield* this.#record(object, { type: "Warning", reason: "InvalidObject", note: problem })
        return yield* new TerminalError({ message: `the object fails its Schema: ${problem}` })
      }
      if (options.finalizer === undefined || finalizers.includes(options.finalizer.name)) {
        return yield* callReconciler(options.reconcile, deepCopy(object))
      }
      yield* addFinalizer(kind, name, options.finalizer.name, { uid })
      // If anybody else has changed the object meanwhile, their change brings the next reconcile.
      const current = source.get(object.metadata)
      const isUsable =
        current !== undefined && current.metadata.uid === uid && current.metadata.deletionTimestamp === undefined
      if (!isUsable || this.#problemOf(source, current) !== undefined) return undefined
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
