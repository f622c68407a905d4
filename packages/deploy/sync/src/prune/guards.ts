import { dataAtRisk, isGuarded, keepAnnotationOf } from "@kubeverb/converge/internal"
// Why an object that has left the set must stay all the same.
import { Discovery, type Kind, type KubeObject, ManagedFields, ObjectRef, type Verb } from "@kubeverb/core"
import { get, listStream, metadataOnly } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { holdsData } from "../hooks/hook.ts"
import { crdKind, groupKind, namespaceKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import type { Member } from "../inventory/findMembers.ts"
import { hookOfLabel, isSetEntry, partOfLabel } from "../inventory/membership.ts"
import { definedBy, storedKinds } from "../read/kinds.ts"

/** The state of a prune when one of its stages starts. */
export interface PruneState {
  /** What the set still holds, or has left in place. */
  readonly remaining: ReadonlyArray<ObjectRef>
  /** What has been deleted, or in a plan would be, by uid. */
  readonly deleted: ReadonlyMap<string | undefined, ObjectRef>
  /** The objects that must stay, by the uids of their owners: the garbage collector would take them along. */
  readonly dependents: ReadonlyMap<string | undefined, ObjectRef>
  /** Whether the inventory is needed after this run. */
  readonly keepsInventory: boolean
}

/** The first object of a kind that would be lost along with its Namespace or CRD. */
const firstAtRisk = (
  kind: Kind.Resource,
  where: Verb.CollectionOptions,
  { deleted }: PruneState,
  isExpendable: (object: KubeObject) => boolean,
): Verb<ObjectRef | undefined> =>
  listStream(metadataOnly(kind), where).pipe(
    Stream.filter((object) => !deleted.has(object.metadata.uid) && !object.metadata.deletionTimestamp),
    Stream.filter((object) => !isExpendable(object)),
    Stream.map(({ metadata }) => ObjectRef.to(kind, metadata)),
    Stream.runHead,
    Effect.map(Option.getOrUndefined),
    Effect.catchReason("KubeError", "NotFound", () => Effect.undefined),
  )

const ownersAreDeleted = ({ deleted }: PruneState, { metadata }: KubeObject): boolean =>
  metadata.ownerReferences?.length ? metadata.ownerReferences.every(({ uid }) => deleted.has(uid)) : false

const reasonToKeepCrd = Effect.fnUntraced(function* (name: string, state: PruneState) {
  const [kind] = definedBy(yield* get(CustomResourceDefinition, name))
  if (kind === undefined) return "it serves no version, so its objects cannot be counted"
  const user =
    state.remaining.find((ref) => groupKind(ref) === groupKind(kind)) ??
    (yield* firstAtRisk(kind, { allNamespaces: true }, state, (object) => ownersAreDeleted(state, object)))
  return user && `deleting it would delete ${ObjectRef.describe(user)}`
})

/** What Kubernetes puts into every namespace, and what it keeps only for a while. */
const builtIn = new Set(["ServiceAccount/default", "ConfigMap/kube-root-ca.crt"])
const shortLived = new Set(["Event", "Lease.coordination.k8s.io"])

const reasonToKeepNamespace = Effect.fnUntraced(function* (run: Run, namespace: string, state: PruneState) {
  const { set, concurrency } = run
  const member = state.remaining.find((ref) => ref.namespace === namespace)
  if (member !== undefined) return `deleting it would delete ${ObjectRef.describe(member)}`
  if (namespace === set.namespace && state.keepsInventory) return "it holds the set's inventory"

  // The group of an APIService that has just been pruned is about to go, and often cannot respond any more.
  const withdrawn = new Set(
    [...state.deleted.values()].filter(({ kind }) => kind === "APIService").map(({ name }) => name),
  )
  const apiVersions = (yield* Discovery.groups)
    .flatMap((group) => group.apiVersions)
    .filter((apiVersion) => !withdrawn.has(apiVersion.split("/").reverse().join(".")))
  const served = (yield* Effect.forEach(apiVersions, storedKinds, { concurrency })).flat()
  const kinds = new Map(
    served
      .filter(({ scope }) => scope === "Namespaced")
      .reverse()
      .map((kind) => [groupKind(kind), kind]),
  )

  const isExpendable = (type: Kind.Resource, object: KubeObject): boolean => {
    const kind = groupKind(type)
    const { name, labels, ownerReferences } = object.metadata
    if (labels?.[partOfLabel] === undefined && builtIn.has(`${kind}/${name}`)) return true
    if (kind === "ConfigMap" && name === set.inventory && namespace === set.namespace) return true
    if (labels?.[hookOfLabel] === set.id && !holdsData(ObjectRef.to(type, object.metadata), object.metadata))
      return true
    // A Service's Endpoints have its labels, and no owner.
    if (kind === "Endpoints" && labels?.[partOfLabel] === set.id) return true
    // An owner in this namespace is judged in its own right.
    return ownersAreDeleted(state, object) || (ownerReferences?.some((owner) => kinds.has(groupKind(owner))) ?? false)
  }
  const losses = yield* Effect.forEach(
    [...kinds].filter(([name]) => !shortLived.has(name)),
    ([, kind]) => firstAtRisk(kind, { namespace }, state, (object) => isExpendable(kind, object)),
    { concurrency },
  )
  const loss = losses.find((found) => found !== undefined)
  return loss && `deleting it would delete ${ObjectRef.describe(loss)}`
})

const holdsObjects = (ref: ObjectRef): boolean => [crdKind, namespaceKind].includes(groupKind(ref))

/** Whether a member must not go along with its owner. A Namespace or CRD is judged only after its owner's stage. */
export const mustOutliveOwner = (run: Run, { ref, metadata }: Member): boolean =>
  !metadata.deletionTimestamp &&
  (isGuarded(run.options.allowDelete, ref) || holdsObjects(ref) || keepAnnotationOf(metadata) !== undefined)

/** Says why a member must not be pruned, if there is a reason. */
export const reasonToKeep = (run: Run, member: Member, state: PruneState): Verb<string | undefined> => {
  const annotation = keepAnnotationOf(member.metadata)
  return annotation ? Effect.succeed(`it has the annotation ${annotation}`) : reasonNotToDelete(run, member, state)
}

/** Says what deleting a member would put at risk, if anything. Not being able to tell is a reason too. */
export const reasonNotToDelete = (
  run: Run,
  { ref, metadata }: Member,
  state: PruneState,
  propagation?: "Background" | "Orphan",
): Verb<string | undefined> => {
  const controller = metadata.ownerReferences?.find((owner) => owner.controller)
  if (
    controller &&
    !metadata.managedFields?.some(
      (entry) => isSetEntry(entry) && ManagedFields.owns(entry, "metadata", "ownerReferences"),
    )
  ) {
    return Effect.succeed(`${controller.kind} ${controller.name} has taken control of it`)
  }
  const { allowDelete } = run.options
  const dependent = propagation === "Orphan" ? undefined : state.dependents.get(metadata.uid)
  if (dependent || isGuarded(allowDelete, ref) || !holdsObjects(ref))
    return dataAtRisk(allowDelete, ref, dependent, propagation)
  return (
    groupKind(ref) === crdKind ? reasonToKeepCrd(ref.name, state) : reasonToKeepNamespace(run, ref.name, state)
  ).pipe(
    Effect.catchIf(
      ({ code }) => code === 403 || code === 503,
      (error) => Effect.succeed(`what it holds could not be listed: ${error.message}`),
    ),
  )
}
