import * as Effect from "effect/Effect"
import { holdsData, isFor } from "../hooks/hook.ts"
import { findLeftovers } from "../hooks/leftovers.ts"
import { stateOf } from "../hooks/record.ts"
import { scheduleHooks } from "../hooks/scheduleHooks.ts"
import { keyOf, skipped } from "../internal/refs.ts"
import type { Run, Step } from "../internal/Run.ts"
import type { Inventory } from "../inventory/Inventory.ts"
import type { ObjectResult } from "../results.ts"
import { checkDefinitions } from "./checkDefinitions.ts"
import { checkOwnership } from "./checkOwnership.ts"
import { checkSecrets } from "./checkSecrets.ts"
import type { Item } from "./Item.ts"
import { readItems, type Resolved, resolveItems } from "./readItems.ts"
import { encodeRevision, revisionOf } from "./revision.ts"
import type { Input, Source } from "./Source.ts"

/** Whether the object is there, and an uninstall would have deleted it. */
const provesInstall = ({ ref, live }: Item): boolean => live !== undefined && !holdsData(ref, live.metadata)

const readObjects = Effect.fnUntraced(function* (run: Run, input: Input, setExists: boolean, isUpgrade: boolean) {
  const { objects, hooks } = yield* resolveItems(run, input.objects)
  const all = yield* readItems(run, objects, setExists)
  const isLeft = ({ live, manifest }: Item) => live !== undefined && input.createOnly?.has(manifest) === true
  return { input, hooks, isUpgrade, items: all.filter((item) => !isLeft(item)), left: all.filter(isLeft) }
})

const withSchedule = Effect.fnUntraced(function* (
  run: Run,
  inventory: Inventory | undefined,
  objects: Effect.Success<ReturnType<typeof readObjects>>,
  revision: "current" | "next" | undefined,
) {
  const { hooks, isUpgrade, items, left } = objects
  yield* checkOwnership(run, items)
  const action = isUpgrade ? "upgrade" : "install"
  const spared = [...hooks, ...left].map(({ ref }) => ref)
  const candidates = yield* readItems(run, hooks.filter(isFor(`pre-${action}`, `post-${action}`)), !!inventory)
  const schedule = yield* scheduleHooks(run, { action, inventory, items, hooks, candidates, spared, revision })
  return { ...objects, spared, schedule }
})

/** A chart is rendered as the revision that it has, and if that starts an upgrade, again as the next. */
const readScheduled = Effect.fnUntraced(function* (run: Run, source: Source, inventory: Inventory | undefined) {
  const state = stateOf(inventory)
  const read = (input: Step<Input>, isUpgrade: boolean) =>
    Effect.flatMap(input, (each) => readObjects(run, each, inventory !== undefined, isUpgrade))
  const readAs = (isUpgrade: boolean) => read(source({ isUpgrade, revision: revisionOf(inventory) }), isUpgrade)
  const first = yield* readAs(state.isInstalled)
  // A release that is adopted from another tool has been installed already.
  const isAdopted = run.options.adopt && !state.isInstalled && !state.pending && first.items.some(provesInstall)
  const objects = isAdopted ? yield* readAs(true) : first
  const { revision } = objects.input
  const current = yield* withSchedule(run, inventory, objects, revision && "current")
  if (revision === undefined || !current.schedule.startsUpgrade) return current
  return yield* withSchedule(run, inventory, yield* read(revision.next, true), "next")
})

const notDue = ({ ref, policy }: Resolved): ObjectResult =>
  skipped(ref, `it is a Helm hook for ${policy.hook?.events.join(", ")}, and is not due`)

/** Works out what a sync has to do, and refuses what it must not. It writes nothing. */
export const readRelease = Effect.fnUntraced(function* (run: Run, source: Source, inventory: Inventory | undefined) {
  const setExists = inventory !== undefined
  const { input, hooks, items, left, spared, schedule } = yield* readScheduled(run, source, inventory)
  const due = [...schedule.pre, ...schedule.post]
  yield* checkOwnership(run, due)
  yield* checkSecrets(run, input, [...items, ...due])
  yield* checkDefinitions(run, [...items, ...due])

  const dueManifests = new Set(due.map(({ manifest }) => manifest))
  const idle = hooks.filter(({ manifest }) => !dueManifests.has(manifest))
  const leftovers = yield* findLeftovers(run, setExists ? idle : [], [...items, ...due])
  const leftoverKeys = new Set(leftovers.map(({ ref }) => keyOf(ref)))
  const untouched: Array<ObjectResult> = [
    ...idle.filter(({ ref }) => !leftoverKeys.has(keyOf(ref))).map(notDue),
    ...left.map(({ ref }): ObjectResult => ({ ...ref, action: "unchanged" })),
  ]
  return { items, schedule, leftovers, untouched, spared, revision: encodeRevision(input) }
})

/** What a sync has to do. */
export type Release = Effect.Success<ReturnType<typeof readRelease>>
