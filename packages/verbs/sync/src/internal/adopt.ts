import { apply } from "@kubeverb/apply"
import type { AnyObject, KubeError, KubeObject, ManagedFieldsEntry, Verb } from "@kubeverb/core"
import { get, type JsonPatchOperation, Patch, patch, replace } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { fieldsOf, ownsMetadata, union, without } from "./fields.ts"
import { isSetEntry, partOfLabel } from "./membership.ts"
import { errorAbout } from "./refs.ts"
import type { Run } from "./run.ts"
import type { Item } from "./survey.ts"

const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

/** Whose fields an adoption takes over: a client-side apply's, and those of a set that the object was in. */
const isPredecessor = (entry: ManagedFieldsEntry): boolean =>
  isSetEntry(entry) ||
  (entry.operation === "Update" &&
    !entry.subresource &&
    (entry.manager === "kubectl-client-side-apply" || ownsMetadata(entry, "annotations", lastApplied)))

const handOver = ({ set }: Run, { metadata }: KubeObject): Array<JsonPatchOperation> => {
  const operations: Array<JsonPatchOperation> = []
  const entries = metadata.managedFields ?? []
  const taken = entries.filter(isPredecessor)
  if (taken[0] !== undefined) {
    // Fields of two apiVersions cannot be joined. Those of the others are left with no owner, as kubectl leaves them.
    const fieldsV1 = union(taken.filter(({ apiVersion }) => apiVersion === taken[0]?.apiVersion).map(fieldsOf))
    const own = { ...taken[0], manager: set.manager, operation: "Apply", fieldsV1 }
    const value = [own, ...entries.filter((entry) => !isPredecessor(entry))]
    operations.push({ op: "replace", path: "/metadata/managedFields", value })
  }
  if (metadata.labels?.[partOfLabel] !== undefined) {
    operations.push({ op: "remove", path: `/metadata/labels/${partOfLabel.replace("/", "~1")}` })
  }
  return operations
}

/** Makes the predecessors' fields the set's, so that its apply can change them, and removes those that it leaves out. */
export const takeOver = (run: Run, { ref, kind, live }: Item): Verb<void> =>
  Effect.gen(function* () {
    const { name, namespace } = ref
    const latest = yield* get(kind, name, { namespace })
    const { uid, labels, resourceVersion } = latest.metadata
    const label = labels?.[partOfLabel]
    if (uid !== live?.metadata.uid || (label !== undefined && label !== live?.metadata.labels?.[partOfLabel])) {
      return yield* errorAbout(ref, "it was replaced, or joined another set, while it was being adopted")
    }
    const operations = handOver(run, latest)
    if (operations.length === 0) return
    yield* patch(kind, name, Patch.json(operations), { namespace, resourceVersion, fieldManager: run.set.manager })
  }).pipe(Effect.retry({ while: (error) => error.reason._tag === "Conflict", times: 5 }))

/** What adoption would make of the object. One dry run cannot show it, since the takeover is a write of its own. */
export const previewAdoption = Effect.fnUntraced(function* (run: Run, { kind, object, live }: Item) {
  const options = { fieldManager: run.set.manager, dryRun: true }
  const predecessors = new Set(live?.metadata.managedFields?.filter(isPredecessor).map(({ manager }) => manager))
  const isSettled = ({ reason }: KubeError): boolean =>
    reason._tag === "ApplyConflict" &&
    reason.conflicts.every(({ manager, field }) => predecessors.has(manager) || field.endsWith(partOfLabel))
  const applied = yield* apply<KubeObject>(kind, object, { ...options, force: run.options.force }).pipe(
    Effect.catchIf(isSettled, () => apply<KubeObject>(kind, object, { ...options, force: true })),
  )
  const entries = applied.metadata.managedFields ?? []
  const dropped = entries.filter((entry) => isPredecessor(entry) && entry.manager !== run.set.manager)
  if (dropped.length === 0) return applied
  const kept = entries.filter((entry) => !dropped.includes(entry))
  const rest = without(applied, union(dropped.map(fieldsOf)), union(kept.map(fieldsOf))) as AnyObject
  // Some of the dropped fields are defaults, which the server puts back.
  return yield* Effect.orElseSucceed(replace<KubeObject>(kind, rest, options), () => rest)
})
