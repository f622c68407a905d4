// The inventory is stored in clusters, and every later release must read it: see docs/sync.md.
import { KubeError, type ObjectMeta, type ObjectRef, type Transport } from "@kubeverb/core"
import { isDnsLabel } from "@kubeverb/core/internal"
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Namespace } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { find, groupKind } from "../internal/refs.ts"
import { type Run, type Step, syncError } from "../internal/Run.ts"
import { SyncError } from "../SyncError.ts"
import { idLabel, type SetIdentity } from "./membership.ts"

const format = 1
const tooling = "applyset.kubernetes.io/tooling"
const groupKinds = "applyset.kubernetes.io/contains-group-kinds"
const additionalNamespaces = "applyset.kubernetes.io/additional-namespaces"

/** The kinds and namespaces in which a set can have members. The inventory's own namespace always counts. */
export interface Extent {
  readonly kinds: ReadonlyArray<string>
  readonly namespaces: ReadonlyArray<string>
}

export interface Inventory extends Extent {
  readonly metadata: ObjectMeta
}

/** Annotations to set, or with `null` to remove. */
export type Annotations = Record<string, string | null>

/** A request for the inventory, which also fails if that is not one that this release can use. */
export type Request<A> = Effect.Effect<A, KubeError | SyncError, Transport>

export const extentOf = (objects: ReadonlyArray<{ readonly ref: ObjectRef }>): Extent => ({
  kinds: objects.map(({ ref }) => groupKind(ref)),
  namespaces: objects.flatMap(({ ref }) => ref.namespace ?? []),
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

export const isSameExtent = (set: SetIdentity, a: Extent, b: Extent): boolean =>
  JSON.stringify(encode(set, a)) === JSON.stringify(encode(set, b))

const entries = (text: string | undefined): Array<string> => text?.match(/[^,\s]+/g) ?? []

/** An entry that names no kind would be dropped as one that is no longer served, and its members forgotten. */
const isGroupKind = (entry: string): boolean => /^[a-z][a-z\d.-]*$/i.test(entry)

const decode = (run: Run, { metadata }: ConfigMap): Effect.Effect<Inventory, SyncError> => {
  const { set } = run
  const refuse = (problem: string) =>
    syncError(run, { _tag: "Inventory" }, `the ConfigMap ${set.namespace}/${set.inventory} ${problem}`)
  const { annotations = {}, labels } = metadata
  const [, version] = /^kubeverb\/v(\d+)/.exec(annotations[tooling] ?? "") ?? []
  if (Number(version) > format) {
    return refuse(`is an inventory of format ${version}, and this release reads format ${format}: upgrade kubeverb`)
  }
  if (version === undefined || labels?.[idLabel] !== set.id) {
    return refuse("exists, but is not this set's inventory: give the set another name or namespace")
  }
  const kinds = entries(annotations[groupKinds])
  const namespaces = entries(annotations[additionalNamespaces])
  return annotations[groupKinds] === undefined || !kinds.every(isGroupKind) || !namespaces.every(isDnsLabel)
    ? refuse(`is damaged: mend its annotations ${groupKinds} and ${additionalNamespaces}`)
    : Effect.succeed({ kinds, namespaces, metadata })
}

/** Turns the failure of a request for the inventory into the error of the run. */
export const orSyncError = <A>(run: Run, request: Request<A>): Step<A> =>
  Effect.catchTag(request, "KubeError", (cause) => {
    const message = KubeError.isNamespaceMissing(cause)
      ? `the namespace ${run.set.namespace} does not exist: create it, add it to the set, or use createNamespace: true`
      : `the inventory of the set "${run.set.name}": ${cause.message}`
    return new SyncError({ reason: { _tag: "Inventory" }, message, results: run.results, cause })
  })

export const fetch = (run: Run): Request<Inventory | undefined> =>
  Effect.flatMap(find(ConfigMap, { name: run.set.inventory, namespace: run.set.namespace }), (found) =>
    found ? decode(run, found) : Effect.undefined,
  )

export const read = (run: Run): Step<Inventory | undefined> => orSyncError(run, fetch(run))

const createInventory = ({ set, options }: Run, annotations: Annotations) => {
  const present = Object.entries(annotations).filter((entry): entry is [string, string] => entry[1] !== null)
  const metadata = { name: set.inventory, labels: { [idLabel]: set.id }, annotations: Object.fromEntries(present) }
  const created = create(ConfigMap, { metadata }, { namespace: set.namespace, fieldManager: set.manager })
  return Effect.catchIf(
    created,
    (error) => options.createNamespace === true && KubeError.isNamespaceMissing(error),
    () =>
      Effect.andThen(create(Namespace, { metadata: { name: set.namespace } }, { fieldManager: set.manager }), created),
  )
}

/** Writes the extent and the annotations, unless there is nothing to write. It fails if the inventory is no longer `current`. */
export const store = (
  run: Run,
  current: Inventory | undefined,
  extent: Extent,
  more: Annotations = {},
): Request<Inventory> => {
  const { set } = run
  const annotations = { ...(current && isSameExtent(set, current, extent) ? {} : encode(set, extent)), ...more }
  if (current && Object.keys(annotations).length === 0) return Effect.succeed(current)
  const stored = current
    ? patch(ConfigMap, set.inventory, Patch.merge({ metadata: { annotations } }), {
        namespace: set.namespace,
        fieldManager: set.manager,
        resourceVersion: current.metadata.resourceVersion,
      })
    : createInventory(run, annotations)
  return Effect.flatMap(stored, (found) => decode(run, found))
}

/** Asks in a dry run whether this user may patch the inventory. Only a refusal counts as no. */
export const mayPatch = ({ set }: Run): Effect.Effect<boolean, never, Transport> =>
  Effect.match(
    patch(ConfigMap, set.inventory, Patch.merge({}), {
      namespace: set.namespace,
      fieldManager: set.manager,
      dryRun: true,
    }),
    { onSuccess: () => true, onFailure: ({ reason }) => reason._tag !== "Forbidden" },
  )

/** Deletes the inventory. It fails if that is no longer `current`. */
export const discard = ({ set }: Run, { metadata: { uid, resourceVersion } }: Inventory): Request<void> =>
  remove(ConfigMap, set.inventory, {
    namespace: set.namespace,
    preconditions: { uid, resourceVersion },
    ignoreNotFound: true,
  })

/** Whether `store` or `discard` failed because someone else wrote or deleted the inventory first. */
export const isRace = (error: KubeError | SyncError): boolean =>
  KubeError.isConflict(error) || KubeError.isAlreadyExists(error) || KubeError.isObjectMissing(error)
