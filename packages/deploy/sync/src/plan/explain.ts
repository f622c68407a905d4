import { isByHand, isPortTaken, leaveFieldsAnnotation, recreateAnnotation } from "@kubeverb/converge/internal"
// The server's words for the errors that are common in a release are long, and do not say what to do about them in a set.
import { type AnyObject, type KubeError, ManagedFields, type ManagedFieldsEntry, ObjectRef } from "@kubeverb/core"
import { amend } from "@kubeverb/core/internal"
import type { Item } from "../read/Item.ts"

const listed = (names: ReadonlyArray<string>): string =>
  names.slice(0, 3).join(", ") + (names.length > 3 ? ` and ${names.length - 3} more` : "")

const hasEditedAListItem = (entry: ManagedFieldsEntry): boolean =>
  entry.operation === "Update" &&
  ManagedFields.paths(ManagedFields.fieldsOf(entry)["f:spec"] ?? {}).some((path) => path.includes("["))

const reword = ({ ref, live }: Pick<Item, "ref"> & Partial<Item>, error: KubeError): string => {
  const { reason, message } = error
  const subject = `apply ${ObjectRef.describe(ref)}`
  const withRemedy = (remedy: string) => `${message.replace(/\.$/, "")}. ${remedy}`
  if (reason._tag === "ApplyConflict") {
    const owners = [...Map.groupBy(reason.conflicts, ({ manager }) => manager)].map(
      ([manager, conflicts]) => `${JSON.stringify(manager)} has set ${listed(conflicts.map(({ field }) => field))}`,
    )
    return `${subject}: ${owners.join("; ")}. Overwrite that with force: true, or leave it with the annotation ${leaveFieldsAnnotation}.`
  }
  const immutable = error.immutableFields()
  if (immutable.length > 0) {
    return `${subject}: this change to ${listed(immutable)} cannot be made, as the field is immutable. Undo it, rename the object, or have it recreated with the annotation ${recreateAnnotation}: "true".`
  }
  if (isPortTaken(error)) {
    return withRemedy(
      "If this Service was renamed, delete the old one first: it is pruned only after the new one is applied.",
    )
  }
  const editors = (live?.metadata.managedFields ?? []).filter(hasEditedAListItem)
  // An edited key makes another item of the list. Ours then shares its name or port, or lacks the name that two items need.
  if (editors.length > 0 && /duplicate|\]\.name: Required/i.test(error.status?.message ?? "")) {
    const remedy = editors.some(({ manager }) => isByHand(manager))
      ? "undo that with revertEdits: true"
      : "remove that item"
    const names = listed(editors.map(({ manager }) => JSON.stringify(manager)))
    return withRemedy(`If ${names} has added or changed the list item that yours clashes with, ${remedy}.`)
  }
  return message
}

/** An admission webhook or policy can quote what it refuses. Values of under four characters would match anything. */
const withoutSecretValues = (message: string, object: AnyObject | undefined): string =>
  Object.values((object?.kind === "Secret" && object["data"]) || {})
    .flatMap((value) => [String(value), Buffer.from(String(value), "base64").toString()])
    .filter((value) => value.length >= 4)
    .reduce((text, value) => text.replaceAll(value, "***"), message)

/** A copy of an object's error that names its file and the remedy. Its `status` keeps the server's words. */
export const explain = (item: Pick<Item, "ref" | "source"> & Partial<Item>, error: KubeError): KubeError => {
  const problem = error.status ? withoutSecretValues(reword(item, error), item.object) : reword(item, error)
  const message = problem + (item.source === undefined ? "" : ` (in ${item.source})`)
  return message === error.message ? error : amend(error, { message })
}
