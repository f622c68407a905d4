import { apply } from "@kubeverb/apply"
import type { AnyObject, KubeError, KubeObject, Transport, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { ObjectResult } from "../results.ts"
import { previewAdoption } from "./adopt.ts"
import { diff } from "./diff.ts"
import { fieldsOf, union, without } from "./fields.ts"
import { definedBy } from "./kinds.ts"
import { isMember } from "./membership.ts"
import { crdKind, errorAbout, failed, groupKind, namespaceKind } from "./refs.ts"
import { checkpoint, type Run, settle } from "./run.ts"
import { inStages } from "./stages.ts"
import type { Item } from "./survey.ts"

/** What earlier stages would have changed by now, and a dry run does not see. */
interface Unwritten {
  readonly namespaces: Set<string>
  /** The kinds whose CRD would be different. */
  readonly kinds: Set<string>
  /** The names of the other objects that would be new. */
  readonly names: Set<string>
}

const isDueTo = (unwritten: Unwritten, { ref }: Item, { reason, status }: KubeError): boolean => {
  if (reason._tag === "NotFound" && status?.details?.kind === "namespaces") {
    return unwritten.namespaces.has(ref.namespace ?? "")
  }
  if (reason._tag === "NotFound" || reason._tag === "Forbidden") {
    // Admission looks up a binding's role, and a Pod's account and classes.
    const [, quoted, bare] = /"([^"]+)" not found|with name (\S+) was found/.exec(status?.message ?? "") ?? []
    return unwritten.names.has(quoted ?? bare ?? "")
  }
  return (reason._tag === "Invalid" || reason._tag === "ServerError") && unwritten.kinds.has(groupKind(ref))
}

const overlay = (base: unknown, top: unknown): unknown =>
  Predicate.isObject(base) && Predicate.isObject(top)
    ? { ...base, ...Object.fromEntries(Object.entries(top).map(([key, value]) => [key, overlay(base[key], value)])) }
    : top

/** The apply, worked out here: the manifest in place of what the set applied before. */
const estimate = ({ set }: Run, { ref, object, live }: Item): Effect.Effect<KubeObject, KubeError> =>
  Effect.try({
    try: () => {
      const entries = Map.groupBy(live?.metadata.managedFields ?? [], ({ manager }) => manager === set.manager)
      const fields = (own: boolean) => union((entries.get(own) ?? []).map(fieldsOf))
      const rest = without(live, fields(true), { "f:metadata": {}, ...fields(false) })
      return overlay(rest, JSON.parse(JSON.stringify(object))) as AnyObject
    },
    catch: () => errorAbout(ref, "the object cannot be written as JSON"),
  })

const previewOne = (run: Run, unwritten: Unwritten, item: Item): Effect.Effect<ObjectResult, never, Transport> => {
  const { ref, kind, object, live } = item
  const resultOf = (after: KubeObject) => {
    const changes = diff(live, after)
    return { ...ref, action: !live ? "created" : changes.length > 0 ? "configured" : "unchanged", changes } as const
  }
  const estimated = Effect.suspend(() => estimate(run, item)).pipe(
    Effect.map((after): ObjectResult => ({ ...resultOf(after), estimated: true })),
  )
  const tried =
    live && !isMember(run.set, live)
      ? previewAdoption(run, item)
      : apply<KubeObject>(kind, object, { fieldManager: run.set.manager, force: run.options.force, dryRun: true })
  const result: Verb<ObjectResult> = item.awaitsCrd ? estimated : Effect.map(tried, resultOf)
  return result.pipe(
    Effect.catchIf(
      (error) => isDueTo(unwritten, item, error),
      () => estimated,
    ),
    Effect.catch((error) => Effect.succeed(failed(ref, error))),
  )
}

/** Tries every object with a dry run. Unlike an apply it goes on after a failure, to show all that is wrong. */
export const preview = Effect.fnUntraced(function* (run: Run, items: ReadonlyArray<Item>) {
  const unwritten: Unwritten = { namespaces: new Set(), kinds: new Set(), names: new Set() }
  for (const stage of inStages(items, run.options.ranks)) {
    const results = yield* settle(run, stage, (item) => previewOne(run, unwritten, item))
    for (const [index, { ref, object }] of stage.entries()) {
      const action = results[index]?.action
      if (action === "created") unwritten[groupKind(ref) === namespaceKind ? "namespaces" : "names"].add(ref.name)
      if (action === "configured" && groupKind(ref) === crdKind) {
        for (const kind of definedBy(object)) unwritten.kinds.add(groupKind(kind))
      }
    }
  }
  yield* checkpoint(run, "Failed")
})
