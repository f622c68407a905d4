import type { Verb } from "@kubeverb/core"
import { getOption, metadataOnly, remove } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { ObjectRef, ObjectResult } from "../results.ts"
import { findMembers, type Member, type Unlisted } from "./find.ts"
import { mayHoldData, obstacle, type Standing } from "./guards.ts"
import { type Extent, extentOf, join } from "./inventory.ts"
import { isMember } from "./membership.ts"
import { traceOwners } from "./owners.ts"
import { failed, groupKind, keyOf, namespaceKind, skipped } from "./refs.ts"
import { checkpoint, record, type Run, settle, tell } from "./run.ts"
import { inDeletionOrder } from "./stages.ts"
import type { Item } from "./survey.ts"
import { untilGone } from "./wait.ts"

const attempts = 5

/** Deletes the object only in the very state that it was judged in. If that has changed, it is judged again. */
const pruneOne = Effect.fnUntraced(function* (run: Run, member: Member, standing: Standing) {
  const { ref, kind } = member
  const { name, namespace } = ref
  const pruned: ObjectResult = { ...ref, action: "pruned" }
  let { metadata } = member
  for (let attempt = 1; ; attempt++) {
    const reason = yield* obstacle(run, { ...member, metadata }, standing)
    if (reason !== undefined) return skipped(ref, reason)
    if (run.options.dryRun) return pruned
    // An object whose status never rests must go too.
    const preconditions = {
      uid: metadata.uid,
      resourceVersion: attempt < attempts ? metadata.resourceVersion : undefined,
    }
    const removal: Verb<boolean> = remove(kind, name, {
      namespace,
      preconditions,
      propagation: "Background",
      ignoreNotFound: true,
    }).pipe(
      Effect.as(true),
      Effect.catchIf(
        (error) => error.reason._tag === "Conflict" && attempt < attempts,
        () => Effect.succeed(false),
      ),
    )
    if (yield* removal) return pruned
    const latest = Option.getOrUndefined(yield* getOption(metadataOnly(kind), name, { namespace }))
    if (latest === undefined) return pruned
    if (latest.metadata.uid !== metadata.uid || !isMember(run.set, latest)) {
      return skipped(ref, "it was replaced, or left the set, just before it was to be deleted")
    }
    if (latest.metadata.deletionTimestamp) return pruned
    metadata = latest.metadata
  }
})

/** A group with no backend can stay so for long, and must not stop every run. Its version is not known. */
const unlistedResult = ({ groupKind, error }: Unlisted): ObjectResult => {
  const [kind = "", ...group] = groupKind.split(".")
  const ref = { apiVersion: group.length > 0 ? `${group.join(".")}/*` : "v1", kind, name: "*" }
  return error.code === 503 ? skipped(ref, `this kind could not be listed: ${error.message}`) : failed(ref, error)
}

/**
 * Deletes the members within `extent` that are not among `wanted`, and gives the extent of what remains. `last` is for
 * `destroy`: the inventory will go too, unless something remains.
 */
export const prune = Effect.fnUntraced(function* (
  run: Run,
  extent: Extent,
  wanted: ReadonlyArray<Item>,
  { last = false }: { readonly last?: boolean } = {},
) {
  const served = wanted.filter(({ awaitsCrd }) => !awaitsCrd || !run.options.dryRun).map(({ kind }) => kind)
  const { members, unlisted } = yield* findMembers(run, extent, served)
  const keys = new Set(wanted.map(({ ref }) => keyOf(ref)))
  const uids = new Set(wanted.flatMap(({ live }) => live?.metadata.uid ?? []))
  const isStale = ({ ref, metadata }: Member): boolean => !keys.has(keyOf(ref)) && !uids.has(metadata.uid ?? "")
  const stale = members.filter(isStale)
  const kept = [
    // The list is later than the apply, and a controller may have added an owner since.
    ...members.filter((member) => !isStale(member) || mayHoldData(run, member)),
    ...wanted.map(({ ref, live }) => ({ ref, metadata: live?.metadata })),
  ]
  const { dependents, failures } = yield* traceOwners(stale.length > 0 ? kept : [], members)
  const unread = [...unlisted.map(unlistedResult), ...failures]
  yield* tell(run, { _tag: "Phase", phase: "prune", total: stale.length + unread.length })
  yield* record(run, unread)

  const staying = wanted.map(({ ref }) => ref)
  const going = new Map<string | undefined, ObjectRef>()
  const untried = new Set(stale)
  const isHome = ({ ref }: Member): boolean => groupKind(ref) === namespaceKind && ref.name === run.set.namespace
  const stages = [
    ...inDeletionOrder(
      stale.filter((member) => !isHome(member)),
      run.options.ranks,
    ),
    stale.filter(isHome),
  ]

  const pruneStage = Effect.fnUntraced(function* (stage: ReadonlyArray<Member>) {
    const standing = { staying, going, dependents, keepsInventory: !last || staying.length + unlisted.length > 0 }
    const results = yield* settle(run, stage, (member) =>
      member.metadata.deletionTimestamp
        ? Effect.succeed(skipped(member.ref, "it is already being deleted"))
        : Effect.catch(pruneOne(run, member, standing), (error) => Effect.succeed(failed(member.ref, error))),
    )
    for (const [index, member] of stage.entries()) {
      untried.delete(member)
      // A deletion cannot be undone, so the inventory need not remember an object that is on its way out.
      if (results[index]?.action === "pruned" || member.metadata.deletionTimestamp)
        going.set(member.metadata.uid, member.ref)
      else staying.push(member.ref)
    }
    yield* checkpoint(run, "Failed")
    if (run.options.wait && !run.options.dryRun)
      yield* untilGone(
        run,
        stage.filter(({ metadata }) => going.has(metadata.uid)),
      )
  })
  yield* checkpoint(run, "Failed").pipe(
    Effect.andThen(Effect.forEach(stages, pruneStage, { discard: true })),
    Effect.tapError(() =>
      record(
        run,
        [...untried].map(({ ref }) => skipped(ref, "an earlier step failed")),
      ),
    ),
  )

  const unknown = {
    kinds: unlisted.map((each) => each.groupKind),
    namespaces: unlisted.length > 0 ? extent.namespaces : [],
  }
  return join(extentOf(staying), unknown)
})
