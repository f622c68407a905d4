import { Check, KubeError, type Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { idLabel, identify, inventoryPrefix } from "./inventory/membership.ts"
import { summarize } from "./lock/record.ts"
import { namespaceRule } from "./options.ts"
import type { SetSummary } from "./results.ts"

/** The options of `listSets`. */
export interface ListSetsOptions {
  /** By default every namespace. */
  readonly namespace?: string | undefined
}

const optionsProblem = Check.options<ListSetsOptions>({ namespace: namespaceRule })

/** The sets of a cluster, by namespace and name, with when each was last synced and whether that run finished. */
export const listSets = (options?: ListSetsOptions): Verb<Array<SetSummary>> =>
  Effect.gen(function* () {
    const problem = optionsProblem(options)
    if (problem !== undefined) return yield* KubeError.invalid({ verb: "listSets" }, problem)
    const where = options?.namespace === undefined ? { allNamespaces: true } : { namespace: options.namespace }
    const parents = yield* list(metadataOnly(ConfigMap), { ...where, labels: idLabel })
    const inventories = parents.flatMap(({ metadata }) => {
      const set = identify(metadata.name.slice(inventoryPrefix.length), metadata.namespace ?? "")
      return set.inventory === metadata.name && set.id === metadata.labels?.[idLabel] ? [{ set, metadata }] : []
    })
    return yield* Effect.forEach(inventories, ({ set, metadata }) => summarize(set, metadata))
  })
