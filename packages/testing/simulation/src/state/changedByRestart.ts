import type { Snapshot } from "./ClusterState.ts"
import type { Difference, IsIgnored } from "./Expected.ts"
import { leavesOf } from "./fields.ts"
import type { Item } from "./Item.ts"

const titleOf = ({ kind, name }: Item): string => `${kind} ${name}`.trim()

/** A program may note in a status, or as a time in an annotation, that it has run. */
const isNote = (field: string, before: Item, after: Item): boolean =>
  field.startsWith("status.") || (field.startsWith("metadata.") && before.fields.get(field) === after.fields.get(field))

/** How two states of one run differ. Nothing is put down to chance, so a password that is made anew shows. */
export const changedByRestart = (before: Snapshot, after: Snapshot, isIgnored: IsIgnored): Array<Difference> =>
  [...new Map([...before.items, ...after.items])].flatMap(([key, item]): Array<Difference> => {
    const old = before.items.get(key) ?? (before.originals.has(key) ? undefined : after.originals.get(key))
    const current = after.items.get(key)
    const object = titleOf(item)
    if (old === current || isIgnored(item.kind)) return []
    if (old === undefined) return [{ object, actual: "present" }]
    if (current === undefined) return [{ object, expected: "present" }]
    const [expected, actual] = [old, current].map((each) =>
      each.kind === "outside" ? each.fields : leavesOf(each.object),
    ) as [Item["fields"], Item["fields"]]
    return [...new Set([...expected.keys(), ...actual.keys()])]
      .filter((field) => expected.get(field) !== actual.get(field))
      .filter((field) => !isIgnored(item.kind, field) && !isNote(field, old, current))
      .map((field) => ({ object, field, expected: expected.get(field), actual: actual.get(field) }))
  })
