import { FieldSet as Fields } from "@kubeverb/core/internal"
import { byText, isRecord, type Path } from "../json.ts"

/**
 * A set of paths, in the very form of `fieldsV1`. A step is `f:NAME` for a field, `k:{…}` for an item with those keys,
 * or `v:VALUE` for an item of a set. A node is itself in the set if it is `{}`, or has the key `"."`.
 * The empty set is `undefined`. No set is ever changed, so they share their nodes. Core's `FieldSet` only reads
 * such sets, and has no empty one: this is the server's whole algebra, with its order of paths.
 */
export interface Node {
  readonly [step: string]: Node
}

/** A set of paths, which may be empty. */
export type FieldSet = Node | undefined

/** The set of just the path that leads here. */
export const leaf: Node = Object.freeze({})

/** Whether the path that leads here is itself in the set. */
export const isMember = (set: FieldSet): boolean => {
  if (set === undefined || "." in set) return set !== undefined
  for (const _ in set) return false
  return true
}

/** The steps that lead on from here. */
export const stepsOf = (set: FieldSet): Array<string> => (set ? Object.keys(set).filter((step) => step !== ".") : [])

/** Puts a node together from its children. */
export class Builder {
  #children: Record<string, Node> | undefined

  /** Adds a child, unless it is empty. */
  add(step: string, child: FieldSet): void {
    if (child !== undefined) (this.#children ??= {})[step] = child
  }

  /** The node, which is itself in the set or not. */
  build(member: boolean): FieldSet {
    return member ? (this.#children ? { ".": leaf, ...this.#children } : leaf) : this.#children
  }
}

/** A node with each child passed through `change`. If that changes nothing, it is the very same node. */
export const rebuild = (set: Node, member: boolean, change: (child: Node, step: string) => FieldSet): FieldSet => {
  const builder = new Builder()
  let isSame = member === isMember(set)
  for (const step in set) {
    if (step === ".") continue
    const child = change(set[step] as Node, step)
    isSame &&= child === set[step]
    builder.add(step, child)
  }
  return isSame ? set : builder.build(member)
}

/** The paths that are in either set. */
export const union = (left: FieldSet, right: FieldSet): FieldSet => {
  if (left === undefined || right === undefined || left === right) return left ?? right
  const builder = new Builder()
  for (const step in left) if (step !== ".") builder.add(step, union(left[step], right[step]))
  for (const step in right) if (step !== "." && left[step] === undefined) builder.add(step, right[step])
  return builder.build(isMember(left) || isMember(right))
}

/** The paths that are in both sets. */
export const intersection = (left: FieldSet, right: FieldSet): FieldSet =>
  left && right && rebuild(left, isMember(left) && isMember(right), (child, step) => intersection(child, right[step]))

/** The paths of `left` that are not in `right`. What is under a path that goes, stays. */
export const difference = (left: FieldSet, right: FieldSet): FieldSet =>
  left && right
    ? rebuild(left, isMember(left) && !isMember(right), (child, step) => difference(child, right[step]))
    : left

/** The paths of `left` that are neither in `right` nor under one that is. */
export const outside = (left: FieldSet, right: FieldSet): FieldSet => {
  if (left === undefined || right === undefined) return left
  return isMember(right) ? undefined : rebuild(left, isMember(left), (child, step) => outside(child, right[step]))
}

/** The set of these paths of fields. */
export const ofPaths = (paths: ReadonlyArray<Path>): FieldSet =>
  paths.map((path) => path.reduceRight<Node>((node, name) => ({ [`f:${name}`]: node }), leaf)).reduce(union, undefined)

/** The step to the item of a list that has these keys. */
export const keyStep = (keys: ReadonlyArray<readonly [string, unknown]>): string =>
  `k:{${keys.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`).join(",")}}`

const keysOf = (step: string): Array<[string, unknown]> => Object.entries(JSON.parse(step.slice(2)) as object)

const canonicalStep = (step: string): string | undefined => {
  if (step[1] !== ":") throw new SyntaxError(`${step} is no step of a path`)
  if (step[0] === "k") return keyStep(keysOf(step).sort(([left], [right]) => byText(left, right)))
  if (step[0] === "v") return `v:${JSON.stringify(JSON.parse(step.slice(2)))}`
  return step[0] === "f" || step[0] === "i" ? step : undefined
}

/** A `fieldsV1` that a client wrote, as a set. It throws if that is malformed. */
export const parse = (value: unknown): Node => {
  if (!isRecord(value)) throw new SyntaxError("a set of fields must be an object")
  const builder = new Builder()
  for (const step of stepsOf(value as Node)) {
    const canonical = canonicalStep(step)
    if (canonical !== undefined) builder.add(canonical, parse(value[step]))
  }
  return builder.build("." in value) ?? leaf
}

/** Every path under a node as messages show it, in the server's order: a node's own members come first. */
export const showPaths = (set: FieldSet, prefix = ""): Array<string> => {
  const steps = stepsOf(set).sort()
  return [
    ...steps.filter((step) => isMember(set?.[step])).map((step) => prefix + Fields.describeElement(step)),
    ...steps.flatMap((step) => showPaths(set?.[step], prefix + Fields.describeElement(step))),
  ]
}
