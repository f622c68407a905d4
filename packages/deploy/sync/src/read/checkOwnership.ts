import type { Kind, KubeObject, Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition, Secret } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { errorAbout, find, groupKind, namespaceKind, once } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { appliedBy, identify, idLabel, inventoryPrefix, isOwn, partOfLabel } from "../inventory/membership.ts"
import { namespaceStatus } from "../namespaceStatus.ts"
import type { Item } from "./Item.ts"
import { definedBy } from "./kinds.ts"
import { refuseAny } from "./readItems.ts"

const findAmong = (kinds: ReadonlyArray<Kind>, id: string): Verb<KubeObject | undefined> =>
  Effect.forEach(kinds, (kind) => list(metadataOnly(kind), { allNamespaces: true, labels: { [idLabel]: id } })).pipe(
    Effect.map((found) => found.flat()[0]),
  )

/** The parent of the ApplySet `id`, be it kubeverb's or kubectl's, if it still exists. */
const findParent = (run: Run, id: string, object: KubeObject): Verb<KubeObject | undefined> => {
  const name = appliedBy(object)
  // The id is a hash. Where a guess matches it, no right to list the whole cluster is needed.
  const guess = [run.set.namespace, object.metadata.namespace ?? object.metadata.name]
    .map((namespace) => identify(name ?? "", namespace))
    .find((set) => set.id === id)
  if (guess !== undefined) {
    return find(ConfigMap, { name: guess.inventory, namespace: guess.namespace })
  }
  return Effect.gen(function* () {
    if (name !== undefined) return yield* findAmong([ConfigMap], id)
    const builtIn = yield* findAmong([ConfigMap, Secret], id)
    if (builtIn !== undefined) return builtIn
    const parentTypes = yield* list(CustomResourceDefinition, { labels: "applyset.kubernetes.io/is-parent-type" })
    return yield* findAmong(
      parentTypes.flatMap((crd) => definedBy(crd).slice(0, 1)),
      id,
    )
  })
}

/** Refuses the set unless every object is its own to write. It writes nothing. */
export const checkOwnership = Effect.fnUntraced(function* (run: Run, items: ReadonlyArray<Item>) {
  const { set, options, concurrency } = run
  const parents = once<KubeObject | undefined>()
  const statuses = once<string>()
  const ownNamespaces = new Set(items.filter(({ ref }) => groupKind(ref) === namespaceKind).map(({ ref }) => ref.name))

  const otherSet = Effect.fnUntraced(function* (live: KubeObject) {
    const id = live.metadata.labels?.[partOfLabel]
    if (!id || id === set.id) return undefined
    const { name, namespace } = (yield* parents(id, findParent(run, id, live)))?.metadata ?? {}
    if (name === undefined) return undefined
    if (!name.startsWith(inventoryPrefix)) return `the ApplySet ${namespace ? `${namespace}/` : ""}${name}`
    const owner = name.slice(inventoryPrefix.length)
    return appliedBy(live) === owner ? `the set "${owner}" of the namespace ${namespace}` : undefined
  })

  const problemWith = Effect.fnUntraced(function* ({ ref, live, policy }: Item) {
    const isOwnInventory = ref.name === set.inventory && ref.namespace === set.namespace
    if (groupKind(ref) === "ConfigMap" && ref.name.startsWith(inventoryPrefix)) {
      if (isOwnInventory || live?.metadata.labels?.[idLabel]) return "it is a set's inventory, which no set can hold"
    }
    if (options.managedNamespacesOnly && ref.namespace !== undefined && !ownNamespaces.has(ref.namespace)) {
      const status = yield* statuses(ref.namespace, namespaceStatus(ref.namespace))
      if (status === "external") return `no set holds the namespace ${ref.namespace}, and only managed ones are allowed`
    }
    if (live === undefined) return undefined
    if (live.metadata.deletionTimestamp && !((policy.recreate || policy.hook) && isOwn(set, live)))
      return "it is being deleted, so what was applied would be lost: wait until it is gone"
    if (isOwn(set, live)) return undefined
    const owner = yield* otherSet(live)
    if (owner !== undefined) return `it belongs to ${owner}: to move it, remove its label ${partOfLabel} and adopt it`
    return options.adopt ? undefined : `it exists, and is not in the set "${set.name}": adopt it, with adopt: true`
  })

  const check = (item: Item) =>
    Effect.match(problemWith(item), {
      onFailure: (error) => ({ ...item, error }),
      onSuccess: (problem) => (problem === undefined ? item : { ...item, error: errorAbout(item.ref, problem) }),
    })
  yield* refuseAny(run, yield* Effect.forEach(items, check, { concurrency }))
})
