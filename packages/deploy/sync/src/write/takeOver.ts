import { managedFieldsAfter, type Repair } from "@kubeverb/converge/internal"
import { retryOnConflict, type Verb } from "@kubeverb/core"
import { get, type JsonPatchOperation, Patch, patch } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { errorAbout } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { isMember, partOfLabel } from "../inventory/membership.ts"
import type { Item } from "../read/Item.ts"
import { applierOf } from "./managers.ts"

/** Moves fields to the set's manager: those of the tools that deployed the object before, of reverted edits, and of a repair. */
export const takeOver = (run: Run, item: Item, repair: Repair = {}): Verb<void> =>
  Effect.gen(function* () {
    const { ref, kind, live } = item
    const { name, namespace } = ref
    const latest = yield* get(kind, name, { namespace })
    const { uid, labels, resourceVersion } = latest.metadata
    const label = labels?.[partOfLabel]
    if (uid !== live?.metadata.uid || (label !== undefined && label !== live?.metadata.labels?.[partOfLabel])) {
      return yield* errorAbout(ref, "it was replaced, or joined another set, while it was being adopted")
    }
    const operations: Array<JsonPatchOperation> = []
    const value = managedFieldsAfter(applierOf(run, item), latest, repair)
    if (value !== undefined) operations.push({ op: "replace", path: "/metadata/managedFields", value })
    if (label !== undefined && !isMember(run.set, latest)) {
      operations.push({ op: "remove", path: `/metadata/labels/${partOfLabel.replace("/", "~1")}` })
    }
    if (operations.length === 0) return
    yield* patch(kind, name, Patch.json(operations), { namespace, resourceVersion, fieldManager: run.set.manager })
  }).pipe(retryOnConflict)
