// A set is applied wave by wave, and each wave stage by stage.
import { crdKind, groupKind, namespaceKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import type { Item } from "../read/Item.ts"
import { inStages } from "./stages.ts"

export interface Wave {
  readonly stages: ReadonlyArray<ReadonlyArray<Item>>
  /** The objects that must be ready before the run goes on. */
  readonly awaited: ReadonlyArray<Item>
}

/** Whether it is a Namespace or CRD that names no wave. Those go ahead of every wave and hook, which may need them. */
const isDefinition = ({ ref, policy }: Item): boolean =>
  [namespaceKind, crdKind].includes(groupKind(ref)) && policy.wave === undefined

/** Orders the objects that are not hooks. */
export const inWaves = ({ options }: Run, items: ReadonlyArray<Item>): Array<Wave> => {
  const hasEarlyWave = items.some(({ policy }) => (policy.wave ?? 0) < 0)
  const waveOf = (item: Item): number => (hasEarlyWave && isDefinition(item) ? -Infinity : (item.policy.wave ?? 0))
  return [...Map.groupBy(items, waveOf)]
    .sort(([a], [b]) => a - b)
    .map(([wave, members], index, all) => ({
      stages: inStages(members, options.ranks),
      awaited: wave === -Infinity || index === all.length - 1 ? [] : members,
    }))
}

/** What is created before the hooks that come first. Nothing that exists changes before those have run. */
export const aheadOfHooks = (items: ReadonlyArray<Item>): Array<Item> =>
  items.filter((item) => isDefinition(item) && !item.live)
