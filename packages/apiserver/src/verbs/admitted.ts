import { admission } from "../admission/index.ts"
import type { Call } from "../request/Call.ts"
import { objectIn } from "../request/object.ts"
import type { WriteOptions } from "../request/options.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import { checkName } from "../write/checkName.ts"
import { updateManagedFields } from "../write/managedFields.ts"
import { main } from "../write/parts.ts"
import { runStages } from "../write/Write.ts"

/** The body of a POST that is acted on and not stored, such as an Eviction, once it has passed admission. */
export function* admitted(call: Call, kind: Resource, options: WriteOptions): Task<Item> {
  const { warnings } = call
  const sent = objectIn(call, kind, options)
  // Unlike a new object's, its uid stays: in a Binding it is a precondition.
  const draft = { ...options, target: { ...call, resource: kind, name: "" }, part: main, warnings, live: undefined }
  const object = yield* runStages([checkName, updateManagedFields], { ...draft, verb: "replace", object: sent })
  const request = { target: call, kind, old: undefined, dryRun: options.dryRun, options: options.sentOptions, warnings }
  const attributes = { ...request, operation: "CREATE" as const, object }
  yield* admission(attributes)
  return attributes.object
}
