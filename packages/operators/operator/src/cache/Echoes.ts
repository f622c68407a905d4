import { isDeepStrictEqual } from "node:util"
import { type KubeObject, ManagedFields, ObjectRef } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import { isAtLeast } from "./resourceVersion.ts"

/** A change of one object, as the watch reported it. */
export interface Change {
  readonly previous: KubeObject | undefined
  readonly current: KubeObject | undefined
  /** Who made it, if it is the echo of a write through this cache. */
  readonly writer?: string | undefined
}

/** What a write did: it left the object at a resourceVersion, or deleted the object with a uid. */
export type Outcome = { readonly key: string } & (
  | { readonly resourceVersion: string | undefined; readonly manager: string; readonly isCertain: boolean }
  | { readonly deletedUid: string | undefined }
)

type Expected = Outcome & { readonly writer: string; readonly at: number }

interface HeldChange {
  readonly change: Change
  /** How many writes must still be answered before it can be told whose change this is. */
  unanswered: number
}

const valuesIn = (set: ManagedFields.FieldSet, value: unknown): unknown => {
  const elements = Object.keys(set).filter((element) => element !== ".")
  if (elements.length === 0) return value
  return elements.map((element) => {
    const child = Array.isArray(value)
      ? value.find((item) => FieldSet.selectsItem(element, item))
      : Predicate.isObject(value)
        ? value[element.slice(2)]
        : undefined
    return valuesIn(set[element] ?? {}, child)
  })
}

/** The fields that a manager owns, and their values. */
const partOf = (manager: string, object: KubeObject | undefined): unknown =>
  (object?.metadata.managedFields ?? [])
    .filter((entry) => entry.manager === manager)
    .map((entry) => [entry, valuesIn(ManagedFields.fieldsOf(entry), object)])

/**
 * A write that changes nothing is answered with the object as it is, and that version may be somebody else's. So unless
 * the write was a create or conditional on the version before, the change must also have touched the writer's own fields.
 */
const isEcho = (write: Outcome, { previous, current }: Change): boolean => {
  if ("deletedUid" in write) return current === undefined && previous?.metadata.uid === write.deletedUid
  if (current === undefined || current.metadata.resourceVersion !== write.resourceVersion) return false
  if (write.isCertain) return true
  return !isDeepStrictEqual(partOf(write.manager, previous), partOf(write.manager, current))
}

/** Tells the echoes of the cache's own writes from other changes, and passes every change on. */
export class Echoes {
  readonly #emit: (change: Change) => void
  readonly #expected = new Map<string, Array<Expected>>()
  /** For each write that has no answer yet, the changes that came meanwhile. They are grouped by the write's key. */
  readonly #inFlight = new Map<string, Set<Array<HeldChange>>>()

  constructor(emit: (change: Change) => void) {
    this.#emit = emit
  }

  /**
   * A write to a key, or to a `generateName`, is being sent. The watch can be quicker than the answer, so changes of that
   * object are held until the returned function is called.
   */
  begin(key: string, writer: string): (outcome: Outcome | undefined, now: number) => void {
    const held: Array<HeldChange> = []
    const writes = this.#inFlight.get(key) ?? new Set()
    this.#inFlight.set(key, writes.add(held))
    return (outcome, at) => {
      if (writes.delete(held) && writes.size === 0) this.#inFlight.delete(key)
      if (outcome)
        this.#expected.set(outcome.key, [...(this.#expected.get(outcome.key) ?? []), { ...outcome, writer, at }])
      for (const each of held) if (--each.unanswered === 0) this.#attribute(each.change)
    }
  }

  /** A change that the watch reported on its own. One from a new list may hide others' changes, and is no echo. */
  observe(change: Change): void {
    const metadata = (change.current ?? change.previous)?.metadata
    const names = [metadata?.name, change.previous ? undefined : metadata?.generateName]
    const writes = names.flatMap((name) => [
      ...((name && this.#inFlight.get(ObjectRef.key({ namespace: metadata?.namespace, name }))) || []),
    ])
    if (writes.length === 0) return this.#attribute(change)
    const held = { change, unanswered: writes.length }
    for (const write of writes) write.push(held)
  }

  /** Forgets the writes whose echo never came: they changed nothing, or nothing that this watch selects. */
  forget(before: number): void {
    for (const [key, writes] of this.#expected)
      this.#keep(
        key,
        writes.filter(({ at }) => at >= before),
      )
  }

  #keep(key: string, writes: Array<Expected>): void {
    if (writes.length === 0) this.#expected.delete(key)
    else this.#expected.set(key, writes)
  }

  #attribute(change: Change): void {
    const metadata = (change.current ?? change.previous)?.metadata
    const key = metadata ? ObjectRef.key(metadata) : ""
    const expected = this.#expected.get(key) ?? []
    const echoed = expected.find((write) => isEcho(write, change))
    const later = expected.filter(
      (write) =>
        write !== echoed && ("deletedUid" in write || !isAtLeast(metadata?.resourceVersion, write.resourceVersion)),
    )
    this.#keep(key, later)
    this.#emit(echoed ? { ...change, writer: echoed.writer } : change)
  }
}
