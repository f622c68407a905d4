// The inventory is stored in clusters, and every later release must read it: see docs/sync.md.
import type { KubeError, Transport } from "@kubeverb/core"
import { create, getOption, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { ObjectRef } from "../results.ts"
import { SyncError } from "../SyncError.ts"
import { idLabel, type SetIdentity } from "./membership.ts"
import { groupKind } from "./refs.ts"
import { isNamespaceName, type Run, type Step, stop } from "./run.ts"

const format = 1
const tooling = "applyset.kubernetes.io/tooling"
const groupKinds = "applyset.kubernetes.io/contains-group-kinds"
const additionalNamespaces = "applyset.kubernetes.io/additional-namespaces"

/** Where a set's members can be. The inventory's own namespace always counts. */
export interface Extent {
  readonly kinds: ReadonlyArray<string>
  readonly namespaces: ReadonlyArray<string>
}

export interface Inventory extends Extent {
  readonly uid: string | undefined
  readonly resourceVersion: string | undefined
}

export const extentOf = (refs: ReadonlyArray<ObjectRef>): Extent => ({
  kinds: refs.map(groupKind),
  namespaces: refs.flatMap(({ namespace }) => namespace ?? []),
})

export const join = (a: Extent, b: Extent | undefined): Extent => ({
  kinds: [...new Set(a.kinds.concat(b?.kinds ?? []))],
  namespaces: [...new Set(a.namespaces.concat(b?.namespaces ?? []))],
})

const encode = (set: SetIdentity, { kinds, namespaces }: Extent): Record<string, string> => ({
  [tooling]: `kubeverb/v${format}`,
  [groupKinds]: [...new Set(kinds)].sort().join(),
  [additionalNamespaces]: [...new Set(namespaces)]
    .filter((namespace) => namespace !== set.namespace)
    .sort()
    .join(),
})

const entries = (text: string | undefined): Array<string> => text?.match(/[^,\s]+/g) ?? []

/** An entry that names no kind would be dropped as one that is no longer served, and its members forgotten. */
const isGroupKind = (entry: string): boolean => /^[a-z][a-z\d.-]*$/i.test(entry)

const decode = (run: Run, { metadata }: ConfigMap): Effect.Effect<Inventory, SyncError> => {
  const { set } = run
  const refuse = (problem: string) =>
    stop(run, { _tag: "Inventory" }, `the ConfigMap ${set.namespace}/${set.inventory} ${problem}`)
  const { annotations = {}, labels, uid, resourceVersion } = metadata
  const [, version] = /^kubeverb\/v(\d+)/.exec(annotations[tooling] ?? "") ?? []
  if (Number(version) > format) {
    return refuse(`is an inventory of format ${version}, and this release reads format ${format}: upgrade kubeverb`)
  }
  if (version === undefined || labels?.[idLabel] !== set.id) {
    return refuse("exists, but is not this set's inventory: give the set another name or namespace")
  }
  const kinds = entries(annotations[groupKinds])
  const namespaces = entries(annotations[additionalNamespaces])
  return annotations[groupKinds] === undefined || !kinds.every(isGroupKind) || !namespaces.every(isNamespaceName)
    ? refuse(`is damaged: mend its annotations ${groupKinds} and ${additionalNamespaces}`)
    : Effect.succeed({ kinds, namespaces, uid, resourceVersion })
}

const explained = <A>(run: Run, effect: Effect.Effect<A, KubeError | SyncError, Transport>): Step<A> =>
  Effect.catchTag(effect, "KubeError", (cause) => {
    const message = `the inventory of the set "${run.set.name}": ${cause.message}`
    return new SyncError({ reason: { _tag: "Inventory" }, message, results: run.results, cause })
  })

const fetch = (run: Run) =>
  Effect.flatMap(
    getOption(ConfigMap, run.set.inventory, { namespace: run.set.namespace }),
    Option.match({ onNone: () => Effect.undefined, onSome: (found) => decode(run, found) }),
  )

/** Fails with `Conflict` or `AlreadyExists` unless the inventory is still `current`. */
const store = Effect.fnUntraced(function* (run: Run, current: Inventory | undefined, extent: Extent) {
  const { set } = run
  const annotations = encode(set, extent)
  if (current && JSON.stringify(encode(set, current)) === JSON.stringify(annotations)) return current
  const options = { namespace: set.namespace, fieldManager: set.manager, resourceVersion: current?.resourceVersion }
  const stored = yield* current
    ? patch(ConfigMap, set.inventory, Patch.merge({ metadata: { annotations } }), options)
    : create(ConfigMap, { metadata: { name: set.inventory, labels: { [idLabel]: set.id }, annotations } }, options)
  return yield* decode(run, stored)
})

const isRace = (error: KubeError | SyncError): boolean => ["Conflict", "AlreadyExists"].includes(error.reason._tag)

/** If another run wrote the inventory meanwhile, what that one added must stay. */
const storeOrMerge = (run: Run, current: Inventory | undefined, extent: Extent): Step<Inventory> => {
  const merge = Effect.flatMap(fetch(run), (latest) => store(run, latest, join(extent, latest)))
  return explained(
    run,
    Effect.catchIf(store(run, current, extent), isRace, () => Effect.retry(merge, { while: isRace, times: 5 })),
  )
}

export const read = (run: Run): Step<Inventory | undefined> => explained(run, fetch(run))

/** Comes before any write of a member, so that no member is ever outside the inventory. */
export const widen = (run: Run, current: Inventory | undefined, extent: Extent): Step<Inventory> =>
  storeOrMerge(run, current, join(extent, current))

/** Comes after the last deletion. */
export const narrow: (run: Run, current: Inventory, extent: Extent) => Step<Inventory> = storeOrMerge

export const discard = (run: Run, { uid, resourceVersion }: Inventory): Step<void> => {
  const options = { namespace: run.set.namespace, preconditions: { uid, resourceVersion }, ignoreNotFound: true }
  return explained(run, remove(ConfigMap, run.set.inventory, options))
}
