import {
  Check,
  deepCopy,
  FieldManager,
  KubeError,
  type KubeObject,
  Transport,
  type TransportService,
} from "@kubeverb/core"
import { isTransient, Reconciled, takingTargets } from "@kubeverb/core/internal"
import { getOption } from "@kubeverb/crud"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import { cachedSend } from "../cache/cachedSend.ts"
import type { Observer, Send } from "../cache/Call.ts"
import { currentObject, nameOfKey } from "../cache/refresh.ts"
import { groupResource } from "../cache/ResourceCache.ts"
import type { Watch } from "../cache/Watch.ts"
import { Children } from "../children/Children.ts"
import type { Ownership } from "../children/Ownership.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import type { EventInput } from "../events/format.ts"
import { awaitsCleanupOutside, type BoundController } from "./bind.ts"
import type { Dependencies, Tracking } from "./Dependencies.ts"
import { type Need, needOf, perform } from "./lifecycle.ts"
import type { Outcome } from "./Outcome.ts"
import { pinUid } from "./pinUid.ts"
import { Reconcile, type ReconcileService } from "./Reconcile.ts"
import { callReconciler } from "./Reconciler.ts"
import { type Checked, checkObject } from "./validity.ts"

/** A reconcile that is about to run. */
interface Prepared {
  readonly watch: Watch
  readonly key: string
  readonly stored: KubeObject
  readonly checked: Checked
  readonly need: Need
  readonly tracking: Tracking
  readonly outcome: Outcome
  readonly isResync: boolean
}

/** Whether a request failed for a reason that says nothing about the cluster's objects. */
const isInconclusive = (error: KubeError): boolean =>
  isTransient(error) ||
  KubeError.hasReason(
    error,
    "Unauthorized",
    "Forbidden",
    "Credentials",
    "Tls",
    "Gone",
    "Decode",
    "TooLarge",
    "Unexpected",
  )

/** Runs the reconciles of one controller: it finds the object, and gives its reconciler a transport and a `Reconcile`. */
export class Runner<R> {
  readonly #controller: BoundController<R>
  readonly #transport: TransportService
  readonly #events: EventRecorder
  readonly #dependencies: Dependencies
  readonly #ownership: Ownership
  readonly #onWrongSkip: Observer["onWrongSkip"]
  readonly #conditions = { haveGeneration: true }

  constructor(
    controller: BoundController<R>,
    transport: TransportService,
    events: EventRecorder,
    dependencies: Dependencies,
    onWrongSkip: Observer["onWrongSkip"] = () => Effect.void,
  ) {
    const { kind, fieldManager, siblings, caches, owned: watches, options } = controller
    this.#controller = controller
    this.#transport = transport
    this.#events = events
    this.#dependencies = dependencies
    this.#onWrongSkip = onWrongSkip
    this.#ownership = {
      kind,
      fieldManager,
      siblings,
      allowDelete: options.allowDelete,
      server: transport,
      caches,
      watches,
    }
  }

  /** The reconcile that a key needs, or why it needs none. A resync skips no write. */
  prepare(
    key: string,
    outcome: Outcome,
    isResync = false,
  ): Effect.Effect<Effect.Effect<unknown, unknown, R> | string, KubeError> {
    const passOver = (reason: string): string => {
      this.#dependencies.forget(key)
      return reason
    }
    const watch = this.#controller.primary.find(({ cache }) => cache.watchesNamespace(nameOfKey(key).namespace))
    if (watch === undefined) return Effect.sync(() => passOver("its namespace is not watched"))
    if (watch.refusal !== undefined) return Effect.sync(() => passOver("the server refuses its watch"))
    const tracking = this.#dependencies.begin(key)
    tracking.onObject(watch.resource, key, watch.cache.versionOf(key))
    return Effect.map(this.#current(watch, key), (stored) => {
      if (stored === undefined)
        return passOver(watch.cache.holdsAll ? "it does not exist" : "it does not exist, or lacks the watched labels")
      const checked = checkObject(this.#controller.kind, stored)
      const need = needOf(this.#controller, stored, checked)
      if (need !== undefined) return this.#run({ watch, key, stored, checked, need, tracking, outcome, isResync })
      return stored.metadata.deletionTimestamp === undefined
        ? "the filter leaves it out"
        : "it is being deleted, and has no finalizer of this controller"
    })
  }

  #current({ resource, cache }: Watch, key: string): Effect.Effect<KubeObject | undefined, KubeError> {
    const known = cache.get(key)
    if (typeof known === "object") return Effect.succeed(known)
    const { name, namespace } = nameOfKey(key)
    const found = Effect.flatMap(currentObject(resource, cache, key), (object) => {
      if (object !== undefined || !awaitsCleanupOutside(this.#controller, key)) return Effect.succeed(object)
      return Effect.map(getOption({ ...cache.kind, check: undefined }, name, { namespace }), (outside) =>
        Option.getOrUndefined(Option.filter(outside, (each) => awaitsCleanupOutside(this.#controller, key, each))),
      )
    })
    return Effect.provideService(found, Transport, this.#transport)
  }

  #run({
    watch,
    key,
    stored,
    checked,
    need,
    tracking,
    outcome,
    isResync,
  }: Prepared): Effect.Effect<unknown, unknown, R> {
    const controller = this.#controller
    const { caches, readable, fieldManager, kind } = controller
    const { metadata } = stored
    const observer: Observer = {
      ...tracking,
      readable,
      // No reconcile follows a cleanup, to make up for a write that was skipped on stale data.
      noOps: () => (need !== "reconcile" || !tracking.isLast() ? "send" : isResync ? "verify" : "skip"),
      onSkip: (request) => outcome.skipped.push(request),
      onWrongSkip: this.#onWrongSkip,
      onWrite: (resource, written) => children.want(resource, written),
    }
    let failed: KubeError | undefined
    const noting = (send: Send): Send =>
      takingTargets((request) =>
        Effect.tapError(send(request), (error) => Effect.sync(() => isInconclusive(error) && (failed ??= error))),
      )
    const namespace = metadata.namespace ?? this.#transport.namespace
    const cached = {
      ...this.#transport,
      namespace,
      send: cachedSend(caches, outcome.noting(this.#transport), observer),
    }
    const transport = { ...cached, send: noting(pinUid(cached, groupResource(watch.cache.kind), stored)) }
    // An object of a metadata-only kind does not say what it is.
    const record = (event: EventInput): Effect.Effect<void> =>
      this.#events.record({ apiVersion: kind.apiVersion, kind: kind.kind, metadata }, event)
    const children: Children = new Children(this.#ownership, { owner: stored, observer, transport, record })
    const withServices = (context: Context.Context<R>): Context.Context<R | Transport | Reconcile> =>
      context.pipe(
        Context.add(Transport, transport),
        Context.add(Reconcile, serviceOf(children, record, outcome)),
        Context.add(FieldManager, fieldManager),
      )
    const body = perform(need, {
      controller,
      shard: watch.cache.query,
      stored,
      checked,
      current: Effect.suspend(() => this.#current(watch, key)),
      record,
      call: (reconciler, object) =>
        callReconciler(reconciler, deepCopy(object)).pipe(
          Effect.provideService(Reconciled, { metadata: object.metadata, conditions: this.#conditions }),
          Effect.flatMap(() => children.finish(failed)),
          Effect.map(() => outcome.requeueAfter !== undefined),
        ),
    })
    return Effect.updateContext(Effect.scoped(body) as Effect.Effect<unknown, unknown, R>, withServices)
  }
}

const serviceOf = (
  children: Children,
  recordEvent: ReconcileService["recordEvent"],
  outcome: Outcome,
): ReconcileService => ({
  own: (kind, child, options) => children.own(kind, child, options),
  pruneOwned: children.requestPrune,
  recordEvent,
  requeueAfter: (delay) =>
    Result.match(Check.duration("the delay", delay, { min: 0 }), {
      onFailure: (problem) => Effect.fail(KubeError.invalid({ verb: "requeueAfter" }, problem)),
      onSuccess: (millis) =>
        Effect.sync(() => {
          outcome.requeueAfter = Math.min(outcome.requeueAfter ?? millis, millis)
        }),
    }),
})
