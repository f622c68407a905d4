// What the inventory stores about a set's hooks, so that none is lost or repeated by the next run: see docs/helm.md.
import { createHash } from "node:crypto"
import type { AnyObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Annotations, Inventory } from "../inventory/Inventory.ts"
import type { HookAction } from "../read/annotations.ts"

const installedAnnotation = "sync.kubeverb.dev/installed"
const upgradeHooksAnnotation = "sync.kubeverb.dev/upgrade-hooks"
const deleteHooksAnnotation = "sync.kubeverb.dev/delete-hooks"
const pendingAnnotation = "sync.kubeverb.dev/pending"

/** An install, upgrade or deletion whose hooks have not all run. */
export interface Pending {
  readonly action: HookAction
  /** The hooks that are next. `again` is an install whose objects have changed since its first hooks ran. */
  readonly step: "pre" | "again" | "post"
  /** Marks the hooks that have been created for it. */
  readonly id: string
  /** The digest of its objects. */
  readonly input: string
}

export interface HookState {
  readonly isInstalled: boolean
  /** The digest of the upgrade hooks. `undefined` if the set has no record of hooks. */
  readonly upgradeHooks: string | undefined
  /** The events of a deletion for which the set has hooks. */
  readonly deleteHooks: ReadonlyArray<string>
  readonly pending: Pending | undefined
}

/** A set with no record of hooks is installed: it has none, or an earlier release stored it. */
export const stateOf = (inventory: Inventory | undefined): HookState => {
  const annotations = inventory?.metadata.annotations ?? {}
  const [, action, step, id, input] =
    /^(install|upgrade|delete) (pre|again|post) (\S+) (\S+)/.exec(annotations[pendingAnnotation] ?? "") ?? []
  return {
    isInstalled: inventory !== undefined && annotations[installedAnnotation] !== "false",
    upgradeHooks: annotations[upgradeHooksAnnotation],
    deleteHooks: annotations[deleteHooksAnnotation]?.match(/[\w-]+/g) ?? [],
    pending: action === undefined ? undefined : ({ action, step, id, input } as Pending),
  }
}

export const encode = ({ isInstalled, upgradeHooks, deleteHooks, pending }: HookState): Annotations => ({
  [installedAnnotation]: isInstalled ? null : "false",
  [upgradeHooksAnnotation]: upgradeHooks ?? null,
  [deleteHooksAnnotation]: deleteHooks.join() || null,
  [pendingAnnotation]: pending ? `${pending.action} ${pending.step} ${pending.id} ${pending.input}` : null,
})

const withSortedKeys = (_key: string, value: unknown): unknown =>
  Predicate.isObject(value) && !("rawJSON" in value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** A value that cannot be written as JSON is refused when it is applied. */
export const digestOf = (value: unknown): string => {
  const text = Result.getOrElse(
    Result.try(() => JSON.stringify(value, withSortedKeys)),
    () => "",
  )
  return createHash("sha256").update(text).digest("base64url")
}

/** A digest that those who may not read Secrets can see. It leaves out their values, which could be guessed from it. */
export const publicDigestOf = (items: ReadonlyArray<{ readonly object: AnyObject }>): string =>
  digestOf(
    items.map(({ object }) =>
      object.kind === "Secret" ? { ...object, data: Object.keys(object["data"] ?? {}).sort() } : object,
    ),
  )
