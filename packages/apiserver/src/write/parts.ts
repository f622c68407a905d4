import { at, clone, type Path, putAt } from "../json.ts"
import { ofPaths } from "../merge/FieldSet.ts"
import { clusterOf } from "../request/Call.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { withManagedFields } from "./managedFields.ts"
import type { Part } from "./Write.ts"

const statusFields = ofPaths([["status"]])

const restore = (object: Item, from: Item | undefined, paths: ReadonlyArray<Path>): Item => {
  const { managedFields } = object.metadata
  for (const path of paths) putAt(object, path, clone(at(from, path)))
  return withManagedFields(object, managedFields)
}

/** The old object, with what the new one has at these paths. */
export const only = (paths: ReadonlyArray<Path>, object: Item, old: Item | undefined): Item =>
  withManagedFields(restore(clone(withManagedFields(old ?? object)), object, paths), object.metadata.managedFields)

const statusIgnores = ({ rules }: Resource): ReadonlyArray<Path> => rules.statusIgnores ?? [["spec"]]

/** The main resource: everything, except a status that has a subresource of its own. */
export const main: Part = {
  isMain: true,
  raisesGeneration: true,
  ignored: ({ subresources }) => (subresources.has("status") ? statusFields : undefined),
  resetFields: ({ subresources, rules, copy }, object, old) => {
    if (!subresources.has("status") || (!old && rules.keepsStatusOnCreate)) return object
    return restore(object, old ?? copy({}), [["status"]])
  },
  validate: ({ target, object, old, dryRun }) =>
    target.resource.rules.validate?.(object, old, clusterOf(target, dryRun)) ?? [],
}

/** `/status`. Built-in kinds let it change most of the metadata too; a custom resource keeps all but its status. */
export const status: Part = {
  isMain: false,
  raisesGeneration: false,
  ignored: (resource) => ofPaths(statusIgnores(resource)),
  resetFields: (resource, object, old) =>
    resource.rules.statusChangesNothingElse
      ? only([["status"]], object, old)
      : restore(object, old, statusIgnores(resource)),
  validate: ({ target, object, old }) => target.resource.rules.validateStatus?.(object, old ?? object) ?? [],
}

/** A Namespace's `/finalize`, the one way to change its `spec.finalizers`. */
export const finalize: Part = { ...main, isMain: false, raisesGeneration: false }
