// A set is applied wave by wave, and each wave stage by stage.
import * as Order from "effect/Order"
import { crdKind, groupKind, isTask, namespaceKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import type { Item } from "../read/Item.ts"
import { inStages } from "./stages.ts"

export interface Wave {
  readonly stages: ReadonlyArray<ReadonlyArray<Item>>
  /** The objects that must be ready before the run goes on. */
  readonly awaited: ReadonlyArray<Item>
}

const phases = { definitions: 0, preHooks: 1, main: 2, postHooks: 3 }

/** The phase, the wave or the hook's weight, and a name: Helm runs the Jobs and Pods of one weight in turn, by name. */
type Position = readonly [phase: number, number: number, task: string]

const byPosition = Order.Tuple([Order.Number, Order.Number, Order.String])

const main: Position = [phases.main, 0, ""]

const positionOf = ({ ref, policy: { hook, wave } }: Item, event: "install" | "upgrade"): Position => {
  if (wave !== undefined || hook === undefined) return [phases.main, wave ?? 0, ""]
  // A hook for upgrades only may need what an install creates, so in an install it goes after the rest.
  const placedBy = hook.events.some((each) => each.endsWith(event)) ? event : "install"
  const isPre = hook.events.includes(`pre-${placedBy}`)
  return [isPre ? phases.preHooks : phases.postHooks, hook.weight, isTask(ref) ? ref.name : ""]
}

const isDefinition = ({ ref, policy }: Item): boolean =>
  [namespaceKind, crdKind].includes(groupKind(ref)) && policy.wave === undefined && policy.hook === undefined

/** Orders the items. Namespaces and CRDs that name no wave go ahead of every wave and hook, which may need them. */
export const inWaves = ({ options }: Run, items: ReadonlyArray<Item>): Array<Wave> => {
  const event = items.some((item) => item.live && !item.policy.hook && !isDefinition(item)) ? "upgrade" : "install"
  const hasEarlyWave = items.some((item) => byPosition(positionOf(item, event), main) < 0)
  const positioned = items
    .map((item) => {
      const position: Position =
        hasEarlyWave && isDefinition(item) ? [phases.definitions, 0, ""] : positionOf(item, event)
      return { item, position }
    })
    .sort((a, b) => byPosition(a.position, b.position))
  const groups = [...Map.groupBy(positioned, ({ position }) => position.join()).values()]
  return groups.map((group, index) => {
    const members = group.map(({ item }) => item)
    const phase = group[0]?.position[0]
    const nextPhase = groups[index + 1]?.[0]?.position[0]
    // As with Helm, the hooks that come after the rest wait for it only with `wait`.
    const awaitsAll = phase === phases.main && (nextPhase === phases.main || (nextPhase !== undefined && options.wait))
    const awaited = members.filter(({ ref }) => awaitsAll || (phase !== phases.main && isTask(ref)))
    return { stages: inStages(members, options.ranks), awaited }
  })
}
