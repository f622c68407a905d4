import type { ResourceQuota } from "@kubeverb/kinds/core/v1"
import { addQuantities, amount, showAmount } from "../../builtin/quantity.ts"
import { byText, entry } from "../../json.ts"
import type { Item } from "../../resources/Resource.ts"
import type { Entry } from "../../store/Collection.ts"
import type { Task } from "../../Task.ts"
import { updateManagedFields } from "../../write/managedFields.ts"
import { status } from "../../write/parts.ts"
import { persist } from "../../write/persist.ts"
import { runStages } from "../../write/Write.ts"
import { type Attributes, denied, type Plugin } from "../Plugin.ts"
import type { Evaluator, Usage } from "./Evaluator.ts"
import { evaluatorOf, isInScopes, usageOf } from "./evaluators.ts"

const show = (names: ReadonlyArray<string>, usage: Usage): string =>
  names.map((name) => `${name}=${usage[name]}`).join(",")

/** What a write adds to the usage. Nothing is given back: that is the quota controller's work. */
const increase = (after: Usage, before: Usage): Usage =>
  Object.fromEntries(
    Object.entries(after).flatMap(([name, value]) => {
      const more = amount(value) - amount(entry(before, name))
      return more > 0n ? [[name, showAmount(more, value)]] : []
    }),
  )

/** The quota's `status.used` with the request added, or `undefined` if that adds nothing. It throws if there is no room. */
const charge = (
  attributes: Attributes,
  evaluator: Evaluator<Item>,
  quota: ResourceQuota,
  usage: Usage,
  requested: Usage,
): Usage | undefined => {
  const { hard = {}, used = {} } = quota.status ?? {}
  const object = attributes.object as Item
  const names = Object.keys(hard)
    .filter((name) => Object.hasOwn(usage, name) || evaluator.concerns?.(name))
    .sort()
  if (names.length === 0 || !isInScopes(attributes.target.resource, object, quota)) return undefined
  const { name: quotaName } = quota.metadata
  const missing = evaluator.unspecified?.(object, names)
  if (missing) throw denied(attributes, `failed quota: ${quotaName}: must specify ${missing}`)
  if (names.some((name) => used[name] === undefined)) {
    throw denied(attributes, `status unknown for quota: ${quotaName}, resources: ${names.join(",")}`)
  }
  const charged = names.filter((name) => Object.hasOwn(requested, name))
  const sums = Object.fromEntries(charged.map((name) => [name, addQuantities(used[name] ?? 0, requested[name] ?? 0)]))
  const over = charged.filter((name) => amount(sums[name]) > amount(hard[name]))
  if (over.length > 0) {
    const figures = `requested: ${show(over, requested)}, used: ${show(over, used)}, limited: ${show(over, hard)}`
    throw denied(attributes, `exceeded quota: ${quotaName}, ${figures}`)
  }
  return charged.length > 0 ? { ...used, ...sums } : undefined
}

const record = ({ target }: Attributes, { resource, object: live }: Entry, used: Usage): Task<Item> => {
  const object = resource.copy({ ...live, status: { ...(live as ResourceQuota).status, used } })
  const quota = { ...target, resource, name: live.metadata.name, subresource: "status" }
  const draft = { target: quota, part: status, dryRun: false, manager: "kube-apiserver", warnings: [], live, object }
  return runStages([updateManagedFields, persist], { ...draft, verb: "patch" })
}

function* enforce(attributes: Attributes, evaluator: Evaluator<Item>, quotas: Array<Entry>): Task<void> {
  const { target, object, old, dryRun } = attributes
  const usage = usageOf(target.resource, object as Item)
  const requested = increase(usage, old ? usageOf(target.resource, old) : {})
  const charges = quotas
    .sort((left, right) => byText(left.object.metadata.name, right.object.metadata.name))
    .map((quota) => [quota, charge(attributes, evaluator, quota.object as ResourceQuota, usage, requested)] as const)
  // A charge for a name that is taken would be given back at once, and each refund has the refused creation retried.
  const isTaken = !old && target.store.get(target.resource.storage, target.namespace, object?.metadata.name ?? "")
  if (dryRun || (isTaken && target.server.hasControllers)) return
  for (const [quota, used] of charges) if (used) yield* record(attributes, quota, used)
}

/** Refuses a write that would exceed the `status.hard` of a ResourceQuota, and adds any other to its `status.used`. */
export const resourceQuota: Plugin = (attributes) => {
  const { store, resource, namespace, subresource } = attributes.target
  const evaluator = evaluatorOf(resource)
  const isCounted =
    attributes.operation === "CREATE"
      ? !subresource && resource.verbs.includes("watch") && resource.storage !== "events"
      : attributes.operation === "UPDATE" && evaluator.updates?.includes(subresource)
  const quotas = isCounted && namespace ? store.list("resourcequotas", namespace) : []
  return quotas.length > 0 ? enforce(attributes, evaluator, quotas) : undefined
}
