import * as Controller from "./Controller.ts"
import * as EventRecorder from "./events/EventRecorder.ts"
import * as Operator from "./Operator.ts"
import * as WorkQueue from "./queue/WorkQueue.ts"
import * as Trigger from "./reconcile/Trigger.ts"

// Each of these names is both a module and that module's main type.
/** A kind and how to reconcile it. */
type Controller<R = never> = Controller.Controller<R>
/** Records Events in the background. */
type EventRecorder = EventRecorder.EventRecorder
/** A named set of controllers and webhooks. */
type Operator<R = never> = Operator.Operator<R>
/** A reason for a reconcile other than a change of something that the last one read. */
type Trigger<R = never> = Trigger.Trigger<R>
/** A queue of keys, as in client-go. */
type WorkQueue<E = unknown> = WorkQueue.WorkQueue<E>

export { Controller, EventRecorder, Operator, Trigger, WorkQueue }
export { cache, type CacheOptions, uncached } from "./cache/cache.ts"
export type { NamespaceOptions, Selection, Watched } from "./cache/options.ts"
export type { OwnOptions } from "./children/Children.ts"
export type { ControllerOptions, Finalizer } from "./reconcile/definition.ts"
export type { ReconcileOnceOptions } from "./reconcile/reconcileOnce.ts"
export type { AsyncReconcile, Reconciler } from "./reconcile/Reconciler.ts"
export { TerminalError } from "./reconcile/TerminalError.ts"
export { own, pruneOwned, recordEvent, requeueAfter, Reconcile, type ReconcileService } from "./reconcile/Reconcile.ts"
export type { EventInput, Reporter } from "./events/format.ts"
export * as LeaderElection from "./leader/LeaderElection.ts"
export type { LeaderElectionOptions } from "./leader/options.ts"
export type { RunOptions } from "./run/definition.ts"
export type { FailingObject } from "./run/idle.ts"
export type { ManifestOptions } from "./install/options.ts"
export type { WebhookOptions } from "./run/webhooks.ts"
export type { MainOptions } from "./command/options.ts"
export type { RunningOperator } from "./run/run.ts"
export { OperatorError, type OperatorReason } from "./OperatorError.ts"
export type { QueueOptions } from "./queue/options.ts"
export * as Probes from "./serve/Probes.ts"
