import {
  Check,
  FieldManager,
  type Kind,
  KubeError,
  ManagedFields,
  type ManagedFieldsEntry,
  retryOnConflict,
  type Transport,
  Verb,
} from "@kubeverb/core"
import { FieldSet, OptionRules, refuse } from "@kubeverb/core/internal"
import { type JsonPatchOperation, Patch, patch } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Equal from "effect/Equal"
import { requestOf, type Rolling, rolling } from "./rollout.ts"
import { changeCauseKey, historyOf, type Revision } from "./rolloutHistory.ts"
import { WorkloadError } from "./WorkloadError.ts"

/** The options of `rolloutUndo`. */
export interface UndoOptions extends Verb.WriteOptions {
  /** By default the one before the current. */
  readonly toRevision?: number | undefined
}

const problemWith = Check.options<UndoOptions>({ ...OptionRules.write, toRevision: Check.integer })

/** Holds the restored fields between the two writes of an undo. */
const undoManager = "kubeverb-undo"

/** The latest revision is the current template, unless the controller has yet to record that. */
const previous = ({ metadata, spec, status }: Rolling, history: ReadonlyArray<Revision>): Revision | undefined => {
  const isRecorded =
    status?.observedGeneration === metadata.generation || Equal.equals(history.at(-1)?.template, spec?.template)
  return history.at(isRecorded ? -2 : -1)
}

/** The change cause goes back too, since the controller would copy the current one onto the old revision. */
const restore = ({ metadata }: Rolling, { template, changeCause }: Revision): Array<JsonPatchOperation> => {
  const { [changeCauseKey]: _, ...others } = metadata.annotations ?? {}
  const annotations = changeCause === undefined ? others : { ...others, [changeCauseKey]: changeCause }
  return [
    { op: "replace", path: "/spec/template", value: template },
    { op: "add", path: "/metadata/annotations", value: annotations },
  ]
}

/** Who applies the workload's containers: this manager, or else the only one that does. */
const applierOf = ({ metadata }: Rolling, manager: string): ManagedFieldsEntry | undefined => {
  const appliers = (metadata.managedFields ?? []).filter(
    (entry) => entry.operation === "Apply" && ManagedFields.owns(entry, "spec", "template", "spec", "containers"),
  )
  return appliers.find((entry) => entry.manager === manager) ?? (appliers.length === 1 ? appliers[0] : undefined)
}

/** Makes the restored fields the applier's own, so that its next apply changes or removes them with no conflict. */
const handOver = <T extends Rolling>(kind: Kind<T>, workload: T, applier: ManagedFieldsEntry): Verb<T> => {
  const { name, namespace, resourceVersion, managedFields = [] } = workload.metadata
  if (!managedFields.some(({ manager }) => manager === undoManager)) return Effect.succeed(workload)
  const isJoined = ({ manager, operation, subresource }: ManagedFieldsEntry): boolean =>
    !subresource && (manager === undoManager || (manager === applier.manager && operation === "Apply"))
  const fieldsV1 = FieldSet.union(managedFields.filter(isJoined).map(ManagedFields.fieldsOf))
  const value = [{ ...applier, fieldsV1 }, ...managedFields.filter((entry) => !isJoined(entry))]
  return patch(kind, name, Patch.json([{ op: "replace", path: "/metadata/managedFields", value }]), {
    namespace,
    resourceVersion,
  })
}

/**
 * Gives a Deployment, a StatefulSet or a DaemonSet the pod template of an earlier revision, as `kubectl rollout undo`
 * does. It does not wait. The manager that applies the workload owns what was restored, so its next apply does not conflict.
 * @example
 * ```ts
 * import { Deployment } from "kubeverb/kinds"
 * import { rolloutUndo } from "kubeverb/workload"
 * rolloutUndo(Deployment, "web", { toRevision: 3 })
 * ```
 */
export const rolloutUndo = Effect.fnUntraced(function* <T extends Rolling>(
  kind: Kind<T>,
  name: string,
  options: UndoOptions = {},
): Effect.fn.Return<T, KubeError | WorkloadError, Transport> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse("rolloutUndo", kind, problem)
  const { namespace, toRevision, dryRun, fieldManager = yield* FieldManager } = options
  const request = yield* requestOf("rolloutUndo", rolling, kind, name, options)
  const read = Effect.flatMap(Verb.send(request), Verb.decode(kind))
  const first: Rolling = yield* read
  if (first.kind === "Deployment" && first.spec?.paused)
    return yield* KubeError.invalid(request, "it is paused: resume it first")

  // Chosen once, so that a write which is tried again cannot undo the undo.
  const history = yield* historyOf(first)
  const target = toRevision ? history.find(({ revision }) => revision === toRevision) : previous(first, history)
  if (target === undefined) {
    const wanted = toRevision ? `revision ${toRevision}` : "earlier revision"
    const kept = history.map(({ revision }) => revision).join(", ") || "none"
    const message = `rolloutUndo ${kind.kind} ${first.metadata.namespace}/${name}: there is no ${wanted}. It has: ${kept}`
    return yield* new WorkloadError({ reason: { _tag: "NoRevision" }, message })
  }

  const applier = applierOf(first, fieldManager)
  const write = { namespace, dryRun, uid: first.metadata.uid, fieldManager: applier ? undoManager : fieldManager }
  const undo = Effect.flatMap(read, (current) =>
    patch(kind, name, Patch.json(restore(current, target)), {
      ...write,
      resourceVersion: current.metadata.resourceVersion,
    }),
  )
  if (applier === undefined || dryRun) return yield* retryOnConflict(undo)
  const settle = Effect.flatMap(read, (current) => handOver(kind, current, applier))
  return yield* Effect.uninterruptible(Effect.andThen(retryOnConflict(undo), retryOnConflict(settle)))
})
