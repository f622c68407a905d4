// `simulate` does not know that a child should come back, or that a neighbour should do no harm. A last step says so.
import { createHash } from "node:crypto"
import { isSecretValue } from "../../search/explain.ts"
import { accessorsOf } from "../../state/accessors.ts"
import type { Snapshot } from "../../state/ClusterState.ts"
import type { Difference, Expected } from "../../state/Expected.ts"
import type { Item } from "../../state/Item.ts"

const isJsonScalar = (text: string): boolean => /^(?:".*"|[-+.\de]+|true|false|null)$/s.test(text)

/** An expression in `it` that holds if the field is right. A Secret's value is not shown, and one that varies need only be there. */
const testOf = (state: Expected, item: Item, field: string, difference: Difference): string | undefined => {
  const accessor = (item.accessors ?? accessorsOf(item.object)).get(field)
  if (accessor === undefined) return undefined
  const { expected = "", actual } = difference
  const value = `it${accessor.replace(/^\?(?:\.(?=\[))?/, "")}`
  const isComparable = isJsonScalar(expected) && !state.varies(item, field)
  if (!isComparable) return actual === undefined ? `${value} !== undefined` : undefined
  if (!isSecretValue(difference)) return `${value} === ${expected}`
  const digest = createHash("sha256").update(String(JSON.parse(expected)))
  return `createHash("sha256").update(${value} ?? "").digest("hex") === "${digest.digest("hex")}"`
}

/** Whether an owner has no child of that kind at all. Giving it one under any name mends that. */
const lacksAnyChild = (actual: Snapshot, { family }: Item, { field = "", expected }: Difference): boolean =>
  /^metadata\.ownerReferences\[\d+\]\.name$/.test(field) &&
  ![...actual.items.values()].some((each) => each.family === family && each.fields.get(field) === expected)

const stepFor = (
  state: Expected,
  actual: Snapshot,
  difference: Difference,
  usualNamespace: string,
): string | undefined => {
  const { object, field } = difference
  const items = [...state.snapshot.items.values()]
  const item = items.find((each) => state.titleOf(each) === object)
  if (item === undefined) return undefined
  const test = field === undefined ? undefined : testOf(state, item, field, difference)
  if (field !== undefined && test === undefined) return undefined
  const { name, namespace = usualNamespace } = item.object.metadata
  const options = namespace === usualNamespace ? "" : `, { namespace: ${JSON.stringify(namespace)} }`
  const complaint = JSON.stringify(field === undefined ? `${object} is missing` : `${object}: ${field} is wrong`)
  const insist = (read: string, predicate: string): string =>
    `Effect.filterOrFail(${read}, ${predicate}, () => ${complaint})`
  const all = `list(${item.kind}${options})`
  if (lacksAnyChild(actual, item, difference)) return insist(all, `(all) => all.some((it) => ${test})`)
  if (object.endsWith("*")) {
    const hasPrefix = `it.metadata.name.startsWith(${JSON.stringify(object.replace(/^.*[ /]|\*$/g, ""))})`
    return insist(all, `(all) => all.some((it) => ${hasPrefix}${test ? ` && ${test}` : ""})`)
  }
  const read = object === "outside" ? "outside.state" : `get(${item.kind}, ${JSON.stringify(name)}${options})`
  return test === undefined ? read : insist(read, `(it) => ${test}`)
}

/** A step of `simulate` that fails for as long as one of the differences from a state remains. */
export const checkAsCode = (
  state: Expected | undefined,
  actual: Snapshot,
  differences: ReadonlyArray<Difference>,
  usualNamespace = "default",
): string | undefined =>
  state && differences.map((each) => stepFor(state, actual, each, usualNamespace)).find((step) => step !== undefined)
