import { finalizesOf, findOwnedData, keepAnnotationOf, traceOwners } from "@kubeverb/converge/internal"
import { KubeError, type ObjectRef, type Verb } from "@kubeverb/core"
import { metadataOnly, remove } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { isTemporary } from "../hooks/hook.ts"
import { failed, find, groupKind, keyOf, namespaceKind, skipped } from "../internal/refs.ts"
import { emit, failIfAnyFailed, forEachResult, record, recordSkipped, type Run, type Step } from "../internal/Run.ts"
import { findMembers, type Member, type Unlisted } from "../inventory/findMembers.ts"
import { type Extent, extentOf, join } from "../inventory/Inventory.ts"
import { isMember } from "../inventory/membership.ts"
import { hookOf } from "../read/annotations.ts"
import type { Item } from "../read/Item.ts"
import type { ObjectResult } from "../results.ts"
import { untilGone } from "../wait/follow.ts"
import { inDeletionOrder } from "../write/stages.ts"
import { mustOutliveOwner, reasonToKeep, type PruneState } from "./guards.ts"
import { isWorkload, Uninstall } from "./Uninstall.ts"

const maxTries = 5

/** Deletes an object with its uid and resourceVersion as preconditions. If it has changed, it is checked again. */
const pruneOne = Effect.fnUntraced(function* (run: Run, member: Member, state: PruneState) {
  const { ref, kind } = member
  const { name, namespace } = ref
  const pruned: ObjectResult = { ...ref, action: "pruned" }
  let { metadata } = member
  for (let attempt = 1; ; attempt++) {
    const reason = yield* reasonToKeep(run, { ...member, metadata }, state)
    if (reason !== undefined) return skipped(ref, reason)
    if (run.options.dryRun) return pruned
    // The last try has no resourceVersion, so that an object whose status keeps changing is deleted too.
    const preconditions = {
      uid: metadata.uid,
      resourceVersion: attempt < maxTries ? metadata.resourceVersion : undefined,
    }
    const removal: Verb<boolean> = remove(kind, name, {
      namespace,
      preconditions,
      propagation: "Background",
      ignoreNotFound: true,
    }).pipe(
      Effect.as(true),
      Effect.catchIf(
        (error) => KubeError.isConflict(error) && attempt < maxTries,
        () => Effect.succeed(false),
      ),
    )
    if (yield* removal) return pruned
    const latest = yield* find(metadataOnly(kind), ref)
    if (latest === undefined) return pruned
    if (latest.metadata.uid !== metadata.uid || !isMember(run.set, latest)) {
      return skipped(ref, "it was replaced, or left the set, just before it was to be deleted")
    }
    if (latest.metadata.deletionTimestamp) return pruned
    metadata = latest.metadata
  }
})

/** A missing permission or a group with no backend can last, and must not stop every run. The kind's version is not known. */
const unlistedResult = ({ groupKind, error }: Unlisted): ObjectResult => {
  const [kind = "", ...group] = groupKind.split(".")
  const ref = { apiVersion: group.length > 0 ? `${group.join(".")}/*` : "v1", kind, name: "*" }
  return error.code === 503 || error.code === 403
    ? skipped(ref, `this kind could not be listed: ${error.message}`)
    : failed(ref, error)
}

/** A chart renders a hook that holds a generated key only while there is none, so its absence does not mean "delete". */
const isLastingHook = ({ ref, metadata }: Member): boolean =>
  ["Secret", "ConfigMap"].includes(groupKind(ref)) && hookOf(metadata) !== undefined && !isTemporary(metadata)

interface PruneOptions {
  /** What is left alone, though it is not applied. */
  readonly spared?: ReadonlyArray<ObjectRef>
  /** The inventory will go too, unless something remains. */
  readonly isDestroy?: boolean
  /** Runs when nothing but the inventory's Namespace is left to delete. */
  readonly beforeLast?: Step<void>
}

/** Deletes the members within `extent` that are not `wanted`. Returns those, and the extent of what remains. */
export const prune = Effect.fnUntraced(function* (
  run: Run,
  extent: Extent,
  wanted: ReadonlyArray<Item>,
  { spared = [], isDestroy = false, beforeLast = Effect.void }: PruneOptions,
) {
  const served = wanted.filter(({ awaitsCrd }) => !awaitsCrd || !run.options.dryRun).map(({ kind }) => kind)
  const { members, unlisted } = yield* findMembers(run, extent, served)
  const keys = new Set([...wanted.map(({ ref }) => ref), ...spared].map(keyOf))
  const uids = new Set(wanted.flatMap(({ live }) => live?.metadata.uid ?? []))
  const isStale = (member: Member): boolean =>
    !keys.has(keyOf(member.ref)) && !uids.has(member.metadata.uid ?? "") && (isDestroy || !isLastingHook(member))
  const stale = members.filter(isStale)
  const data = yield* Effect.result(
    findOwnedData(
      run.options.allowDelete,
      stale.map(({ ref }) => ref),
    ),
  )
  const kept = [
    // The list is later than the apply, and a controller may have added an owner since.
    ...members.filter((member) => !isStale(member) || mustOutliveOwner(run, member)),
    ...wanted.map(({ ref, live }) => ({ ref, metadata: live?.metadata })),
    ...Result.getOrElse(data, () => []),
  ]
  const { dependents, unread: owners } = yield* traceOwners(stale.length > 0 ? kept : [], members)
  const failures = owners.map(({ ref, error }) => failed(ref, error))
  const unread = [...unlisted.map(unlistedResult), ...failures]
  if (Result.isFailure(data))
    unread.push(failed({ apiVersion: "v1", kind: "PersistentVolumeClaim", name: "*" }, data.failure))
  yield* emit(run, { _tag: "Phase", phase: "prune", total: stale.length + unread.length })
  yield* record(run, unread)

  const remaining = [...wanted, ...members.filter((member) => !isStale(member))]
  const pruned: Array<Member> = []
  const deleted = new Map<string | undefined, ObjectRef>()
  const isDeleted = ({ metadata }: Member): boolean => deleted.has(metadata.uid)
  const untried = new Set(stale)
  const isInventoryNamespace = ({ ref }: Member): boolean =>
    groupKind(ref) === namespaceKind && ref.name === run.set.namespace
  const stages = inDeletionOrder(
    stale.filter((member) => !isInventoryNamespace(member)),
    run.options.ranks,
  )

  const pruneStage = Effect.fnUntraced(function* (stage: ReadonlyArray<Member>) {
    if (stage.length > 0) yield* run.confirmLock
    const keepsInventory = !isDestroy || remaining.length + unlisted.length > 0
    const state = { remaining: remaining.map(({ ref }) => ref), deleted, dependents, keepsInventory }
    const results = yield* forEachResult(run, stage, (member) =>
      member.metadata.deletionTimestamp
        ? Effect.succeed(skipped(member.ref, "it is already being deleted"))
        : Effect.catch(pruneOne(run, member, state), (error) => Effect.succeed(failed(member.ref, error))),
    )
    for (const [index, member] of stage.entries()) {
      untried.delete(member)
      if (results[index]?.action === "pruned") pruned.push(member)
      // A deletion cannot be undone, so the inventory need not remember an object that is on its way out.
      if (results[index]?.action === "pruned" || member.metadata.deletionTimestamp)
        deleted.set(member.metadata.uid, member.ref)
      else remaining.push(member)
    }
    yield* failIfAnyFailed(run, "Failed")
    if (run.options.wait && !run.options.dryRun) yield* untilGone(run, stage.filter(isDeleted))
  })
  const going = stale.filter(({ metadata }) => keepAnnotationOf(metadata) === undefined)
  const staying = [...wanted.map(({ object }) => object), ...stale.filter(({ metadata }) => keepAnnotationOf(metadata))]
  const uninstall = new Uninstall(
    run,
    stale,
    staying.map(({ metadata }) => metadata),
  )
  /** What an operator finalizes goes just before the first workload, whatever its rank. */
  const pruneStages = Effect.gen(function* () {
    const reliant = new Set((yield* uninstall.check(going)).map(({ metadata }) => metadata.uid))
    const isEarly = ({ metadata }: Member): boolean => reliant.has(metadata.uid) && finalizesOf(metadata).length === 0
    const first = stages.findIndex((stage) => stage.some(isWorkload))
    for (const [index, stage] of stages.entries()) {
      if (index === first) {
        yield* pruneStage([...untried].filter(isEarly))
        yield* uninstall.finish(stale.filter(isDeleted))
      }
      yield* pruneStage(stage.filter((member) => untried.has(member)))
    }
  })
  yield* failIfAnyFailed(run, "Failed").pipe(
    Effect.andThen(pruneStages),
    Effect.andThen(beforeLast),
    Effect.andThen(pruneStage(stale.filter(isInventoryNamespace))),
    Effect.tapError(() => {
      const reported = new Set(run.results.map(keyOf))
      return recordSkipped(
        run,
        [...untried].filter(({ ref }) => !reported.has(keyOf(ref))),
      )
    }),
  )

  const unknown = {
    kinds: unlisted.map((each) => each.groupKind),
    namespaces: unlisted.length > 0 ? extent.namespaces : [],
  }
  return { pruned, rest: join(extentOf(remaining), unknown) }
})

/** The members that a prune would delete. It writes and reports nothing, unless it fails. */
export const findStale = (
  run: Run,
  recorded: Extent | undefined,
  wanted: ReadonlyArray<Item>,
  spared: ReadonlyArray<ObjectRef>,
): Step<Array<Member>> => {
  const quiet: Run = {
    ...run,
    options: { ...run.options, dryRun: true, abandonObjects: true, onProgress: undefined },
    results: [],
  }
  return prune(quiet, join(extentOf(wanted), recorded), wanted, { spared }).pipe(
    Effect.map(({ pruned }) => pruned),
    Effect.tapError(({ results }) => record(run, results)),
  )
}
