import type { ManagedFieldsEntry } from "@kubeverb/core"
import { mutatingAdmission, validatingAdmission } from "../admission/index.ts"
import { invalid as invalidValue } from "../builtin/FieldError.ts"
import { showSelector } from "../builtin/selectors.ts"
import { badRequest, conflict, type Failure, internal, invalid, notFound, unexpected } from "../Failure.ts"
import { at, type Path, putAt } from "../json.ts"
import { difference, intersection, ofPaths } from "../merge/FieldSet.ts"
import { entriesOf, type Owner, ownersOf } from "../merge/managers.ts"
import { type Call, fetch, type Target } from "../request/Call.ts"
import { mediaType } from "../request/options.ts"
import { describeBody } from "../resources/builtin.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import type { View } from "../verbs/View.ts"
import { checkName } from "../write/checkName.ts"
import { Stale } from "../write/compareAndSwap.ts"
import { updateManagedFields, withManagedFields } from "../write/managedFields.ts"
import { main } from "../write/parts.ts"
import { commitAdmitted } from "../write/stages.ts"
import { runStages } from "../write/Write.ts"

const apiVersion = "autoscaling/v1"
const replicas: Path = ["spec", "replicas"]

/** What a patch finds as the replicas of a custom resource that has none. It must put a number there. */
const unset = -(2 ** 31)

const scaleResource = ({ namespaced }: Resource): Resource => describeBody(apiVersion, "Scale", namespaced)

/** A fault of the real server's in most applies to the Scale of a custom resource, which the mock must not hide. */
const unconvertible = (): Failure =>
  unexpected(`failed to convert new object: request to convert CR to an invalid group/version: ${apiVersion}`)

/** A Scale, whose managers are those of the object that own its number of replicas. */
const open = ({ resource }: Target, live: Item): Item => {
  const { wanted, actual, selector } = resource.scale
  const { name, namespace, uid, resourceVersion, creationTimestamp, managedFields } = live.metadata
  const owners = [...ownersOf(managedFields)]
    .filter(([, { fields }]) => intersection(fields, ofPaths([wanted])))
    .map(([id, owner]) => [id, { ...owner, apiVersion, fields: ofPaths([replicas]) }] as const)
  return scaleResource(resource).encode({
    kind: "Scale",
    apiVersion,
    metadata: { name, namespace, uid, resourceVersion, creationTimestamp, managedFields: entriesOf(new Map(owners)) },
    spec: { replicas: at(live, wanted) ?? (resource.isCustom ? unset : 0) },
    status: { replicas: at(live, actual), selector: selector && showSelector(at(live, selector)) },
  })
}

/** The object's managers, once those of its Scale have been carried back. */
const parentManagedFields = (resource: Resource, live: Item, scale: Item): Array<ManagedFieldsEntry> | undefined => {
  const fields = ofPaths([resource.scale.wanted])
  const ofScale = new Map(ownersOf(scale.metadata.managedFields))
  const owners = new Map<string, Owner>()
  for (const [id, owner] of ownersOf(live.metadata.managedFields)) {
    const keeps = intersection(owner.fields, fields) === undefined || ofScale.delete(id)
    owners.set(id, keeps ? owner : { ...owner, fields: difference(owner.fields, fields) })
  }
  for (const [id, owner] of ofScale) {
    if (intersection(owner.fields, ofPaths([replicas])) === undefined) continue
    // The server loses the time of a manager that comes by way of a Scale, and gives an updater a second entry.
    owners.set(id, { ...owner, apiVersion: resource.apiVersion, fields, time: undefined })
  }
  return entriesOf(owners)
}

/** `/scale`: the number of replicas, as an object of its own. */
export const scale: View = {
  part: main,
  target: (target) => ({ ...target, resource: scaleResource(target.resource) }),
  open,
  show: (opened) => withManagedFields(opened),
  *commit(draft, target) {
    const { resource, name } = target
    if (draft.live === undefined) throw notFound(resource, name)
    const { dryRun, sentOptions: options, warnings } = draft
    const request = { target, kind: draft.target.resource, old: draft.live, dryRun, options, warnings }
    const attributes = {
      ...request,
      operation: "UPDATE" as const,
      object: yield* runStages([checkName, updateManagedFields], draft),
    }
    yield* mutatingAdmission(attributes)
    const sent = attributes.object
    const count = (at(sent, replicas) as number | undefined) ?? 0
    if (count < 0 && !resource.isCustom) {
      throw invalid(draft.target.resource, name, [
        invalidValue("spec.replicas", count, "must be greater than or equal to 0"),
      ])
    }
    // A Scale leaves out a 0 and always has a `spec`, so to apply a 0, or a null to an empty `spec`, is a change.
    const sentSpec = at(target.body.value, ["spec"])
    const isEmptied = count === 0 && (sentSpec === null || at(sentSpec, ["replicas"]) === 0)
    const changes = count !== (at(draft.live, replicas) ?? 0) || isEmptied
    const isOutdated = sent.metadata.resourceVersion !== draft.live.metadata.resourceVersion
    if (resource.isCustom && draft.verb === "apply" && (changes || isOutdated)) throw unconvertible()
    if (count === unset)
      throw badRequest(`the spec replicas field ".${resource.scale.wanted.join(".")}" cannot be empty`)
    yield* validatingAdmission(attributes)
    const live = yield* fetch(target)
    if (live.metadata.resourceVersion !== draft.live.metadata.resourceVersion) throw new Stale()
    const { uid = live.metadata.uid, resourceVersion } = sent.metadata
    if (uid !== live.metadata.uid) {
      throw conflict(
        resource,
        name,
        `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${live.metadata.uid}`,
      )
    }
    const object = withManagedFields(resource.copy(live), parentManagedFields(resource, live, sent))
    putAt(object, resource.scale.wanted, count)
    if (resourceVersion) object.metadata.resourceVersion = resourceVersion
    const scaled = yield* commitAdmitted({ ...draft, target, verb: "patch", manager: undefined, live, object })
    return withManagedFields(open(target, scaled))
  },
}

/** Throws if a custom resource has no number of replicas to show. */
export function* checkScalable(target: Target): Task<void> {
  const { wanted } = target.resource.scale
  if (at(yield* fetch(target), wanted) === undefined)
    throw internal(`the spec replicas field ".${wanted.join(".")}" does not exist`)
}

/** Throws on an apply to the Scale of a custom resource whose number of replicas nobody owns. */
export function* checkAppliable(call: Call): Task<void> {
  const isApply = call.resource.isCustom && mediaType(call) === "application/apply-patch+yaml"
  if (isApply && open(call, yield* fetch(call)).metadata.managedFields === undefined) throw unconvertible()
}
