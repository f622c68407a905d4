import type { ManagedFieldsEntry } from "@kubeverb/core"
import { same } from "../json.ts"
import type { Item } from "../resources/Resource.ts"
import { withManagedFields } from "./managedFields.ts"
import type { Stage } from "./Write.ts"

const untimed = (entries: ReadonlyArray<ManagedFieldsEntry> = []): unknown =>
  entries.map((entry) => ({ ...entry, time: undefined }))

/** A write that would change nothing but the managers' times does not change those, and so is not stored. */
export const ignoreTimestampChanges: Stage = (write) => {
  const { target, old, object } = write
  const before = old?.metadata.managedFields
  const after = object.metadata.managedFields
  if (old === undefined || same(after, before) || !same(untimed(after), untimed(before))) return
  const plain = (each: Item): Item => target.resource.comparable(withManagedFields(each))
  if (same(plain(object), plain(old))) write.object = withManagedFields(object, before)
}
