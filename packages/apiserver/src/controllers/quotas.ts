import { Quantity } from "@kubeverb/core"
import type { ResourceQuota } from "@kubeverb/kinds/core/v1"
import { evaluators, isInScopes, usageOf } from "../admission/quota/evaluators.ts"
import { parseQuantity } from "../builtin/quantity.ts"
import type { Item } from "../resources/Resource.ts"
import type { Entry } from "../store/Collection.ts"
import type { Store } from "../store/Store.ts"
import { type Controller, keepStatus } from "./Controller.ts"

/** Stored objects never change, so the usage of each is worked out once. */
const usages = new WeakMap<Item, ReadonlyMap<string, Quantity>>()

const storedUsage = ({ resource, object }: Entry): ReadonlyMap<string, Quantity> => {
  const usage =
    usages.get(object) ??
    new Map(Object.entries(usageOf(resource, object)).map(([name, value]) => [name, parseQuantity(value)]))
  usages.set(object, usage)
  return usage
}

/** The resources whose objects may count against a quota. */
const countedBy = ({ spec }: ResourceQuota): Set<string> =>
  new Set([
    ...evaluators.keys(),
    ...Object.keys(spec?.hard ?? {}).flatMap((name) => /^count\/(.+)/.exec(name)?.[1] ?? []),
  ])

const statusOf = (store: Store, quota: ResourceQuota): ResourceQuota["status"] => {
  const hard = quota.spec?.hard
  if (hard === undefined) return {}
  const counted = [...countedBy(quota)]
    .flatMap((storage) => store.list(storage, quota.metadata.namespace ?? ""))
    .filter(({ resource, object }) => isInScopes(resource, object, quota))
    .map(storedUsage)
  const used = Object.keys(hard).map((name) => {
    const sum = Quantity.sum(counted.flatMap((usage) => usage.get(name) ?? []))
    return [name, Quantity.print(sum)] as const
  })
  return { hard, used: Object.fromEntries(used) }
}

/** Keeps the `status` of each ResourceQuota, by which admission enforces it. */
export const countQuotas: Controller = function* (context, { entry: { resource, object } }) {
  const { namespace } = object.metadata
  for (const entry of namespace ? context.store.list("resourcequotas", namespace) : []) {
    const quota = entry.object as ResourceQuota
    if (countedBy(quota).has(resource.storage)) yield* keepStatus(context, entry, () => statusOf(context.store, quota))
  }
}
