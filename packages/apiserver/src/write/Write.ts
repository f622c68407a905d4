import type { Errors, Refusal } from "../builtin/index.ts"
import { forbidden, internal } from "../Failure.ts"
import type { FieldSet } from "../merge/FieldSet.ts"
import type { Target } from "../request/Call.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { runSteps, type Step, type Task } from "../Task.ts"

/** The part of an object that a write may change: all but its status, its status alone, and so on. */
export interface Part {
  /** Whether the kind's `prepare` and `warnings` apply. */
  readonly isMain: boolean
  readonly raisesGeneration: boolean
  /** The fields that such a write does not come to own. */
  readonly ignored: (resource: Resource) => FieldSet
  /** The object with all else as it was. It may change `object`, and must not share anything with `old`. */
  readonly resetFields: (resource: Resource, object: Item, old: Item | undefined) => Item
  readonly validate: (write: Write) => Errors
}

/** A write on its way through the stages. */
export interface Write {
  readonly target: Target
  readonly part: Part
  /** `seed` is the creation of an object that the mock starts with, which keeps its uid and its age. */
  readonly verb: "create" | "seed" | "replace" | "patch" | "apply"
  readonly dryRun: boolean
  /** Who comes to own what changes. Nobody, if the object's `managedFields` are already settled. */
  readonly manager: string | undefined
  /** The options as the client gave them, which admission is shown. */
  readonly sentOptions?: object | undefined
  readonly warnings: Array<string>
  /** The object as a client would have read it before, unless this creates it. */
  readonly live: Item | undefined
  /** A working copy of `live`. */
  readonly old: Item | undefined
  /** The store's revision as the write began. */
  readonly revision: number
  /** The write's own working copy. After the last stage, it is the response. */
  object: Item
}

/** One step of a write. It changes `write.object`, or throws a `Failure`, and may wait. */
export type Stage = Step<Write>

/** Ends a write, if the rules of its kind have turned it down. */
export const throwIfRefused = (
  { target, object: { metadata } }: Pick<Write, "target" | "object">,
  refusal: Refusal | undefined | void,
): void => {
  if (!refusal) return
  if (refusal.reason === "InternalError") throw internal(refusal.message)
  throw forbidden(target.resource, metadata.name ?? metadata.generateName ?? "", refusal.message)
}

/** A write that has yet to start. */
export type Draft = Omit<Write, "old" | "revision">

/** Takes a write through some stages, and returns the object that results. */
export function* runStages(stages: ReadonlyArray<Stage>, draft: Draft): Task<Item> {
  const { resource, store } = draft.target
  const write = { ...draft, old: draft.live && resource.copy(draft.live), revision: store.revision }
  yield* runSteps(stages, write)
  return write.object
}
