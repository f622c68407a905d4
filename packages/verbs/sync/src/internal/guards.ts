// Why an object that has left the set must stay all the same.
import { Discovery, type Kind, type KubeObject, type Verb } from "@kubeverb/core"
import { get, listStream, metadataOnly } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import type { ObjectRef } from "../results.ts"
import { ownsMetadata } from "./fields.ts"
import type { Member } from "./find.ts"
import { definedBy, storedKinds } from "./kinds.ts"
import { isSetEntry, partOfLabel } from "./membership.ts"
import { crdKind, describe, groupKind, namespaceKind, refTo } from "./refs.ts"
import type { Run } from "./run.ts"
import { guardedKinds } from "./stages.ts"

/** How a prune stands when a stage starts. */
export interface Standing {
  /** What the set still holds, or has left in place. */
  readonly staying: ReadonlyArray<ObjectRef>
  /** What has been deleted, or in a plan would be, by uid. */
  readonly going: ReadonlyMap<string | undefined, ObjectRef>
  /** The objects that must stay, by the uids of their owners: the garbage collector would take them along. */
  readonly dependents: ReadonlyMap<string | undefined, ObjectRef>
  /** Whether the inventory is needed after this run. */
  readonly keepsInventory: boolean
}

/** The first object of a kind that would be lost along with its Namespace or CRD. */
const firstLoss = (
  kind: Kind.Resource,
  where: Verb.CollectionOptions,
  { going }: Standing,
  isExpendable: (object: KubeObject) => boolean,
): Verb<ObjectRef | undefined> =>
  listStream(metadataOnly(kind), where).pipe(
    Stream.filter((object) => !going.has(object.metadata.uid) && !object.metadata.deletionTimestamp),
    Stream.filter((object) => !isExpendable(object)),
    Stream.map(({ metadata }) => refTo(kind, metadata.namespace, metadata.name)),
    Stream.runHead,
    Effect.map(Option.getOrUndefined),
    Effect.catchReason("KubeError", "NotFound", () => Effect.undefined),
  )

const ownersGo = ({ going }: Standing, { metadata }: KubeObject): boolean =>
  metadata.ownerReferences?.length ? metadata.ownerReferences.every(({ uid }) => going.has(uid)) : false

const crdObstacle = Effect.fnUntraced(function* (name: string, standing: Standing) {
  const [kind] = definedBy(yield* get(CustomResourceDefinition, name))
  if (kind === undefined) return "it serves no version, so its objects cannot be counted"
  const user =
    standing.staying.find((ref) => groupKind(ref) === groupKind(kind)) ??
    (yield* firstLoss(kind, { allNamespaces: true }, standing, (object) => ownersGo(standing, object)))
  return user && `deleting it would delete ${describe(user)}`
})

/** What Kubernetes puts into every namespace, and what it keeps only for a while. */
const ambient = new Set(["ServiceAccount/default", "ConfigMap/kube-root-ca.crt"])
const fleeting = new Set(["Event", "Lease.coordination.k8s.io"])

const namespaceObstacle = Effect.fnUntraced(function* (run: Run, namespace: string, standing: Standing) {
  const { set, concurrency } = run
  const tenant = standing.staying.find((ref) => ref.namespace === namespace)
  if (tenant !== undefined) return `deleting it would delete ${describe(tenant)}`
  if (namespace === set.namespace && standing.keepsInventory) return "it holds the set's inventory"

  // The group of an APIService that has just been pruned is about to go, and often cannot answer any more.
  const withdrawn = new Set(
    [...standing.going.values()].filter(({ kind }) => kind === "APIService").map(({ name }) => name),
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

  const isExpendable = (kind: string, object: KubeObject): boolean => {
    const { name, labels, ownerReferences } = object.metadata
    if (labels?.[partOfLabel] === undefined && ambient.has(`${kind}/${name}`)) return true
    if (kind === "ConfigMap" && name === set.inventory && namespace === set.namespace) return true
    // A Service's Endpoints have its labels, and no owner.
    if (kind === "Endpoints" && labels?.[partOfLabel] === set.id) return true
    // An owner in this namespace is judged in its own right.
    return ownersGo(standing, object) || (ownerReferences?.some((owner) => kinds.has(groupKind(owner))) ?? false)
  }
  const losses = yield* Effect.forEach(
    [...kinds].filter(([name]) => !fleeting.has(name)),
    ([name, kind]) => firstLoss(kind, { namespace }, standing, (object) => isExpendable(name, object)),
    { concurrency },
  )
  const loss = losses.find((found) => found !== undefined)
  return loss && `deleting it would delete ${describe(loss)}`
})

/** Whether an object holds data, and its deletion has not been allowed. */
const isGuarded = ({ options }: Run, ref: ObjectRef): boolean => {
  const { kind, namespace, name } = ref
  const spellings = [kind, `${kind}/${name}`, ...(namespace === undefined ? [] : [`${kind}/${namespace}/${name}`])]
  return guardedKinds.has(groupKind(ref)) && !options.allowDelete?.some((allowed) => spellings.includes(allowed))
}

const holdsObjects = (ref: ObjectRef): boolean => [crdKind, namespaceKind].includes(groupKind(ref))

/** Whether a member must not go along with its owner. A Namespace or CRD is judged only after its owner's turn. */
export const mayHoldData = (run: Run, { ref, metadata }: Member): boolean =>
  !metadata.deletionTimestamp && (isGuarded(run, ref) || holdsObjects(ref))

/** Says why a member must not be deleted, if there is a reason. Not being able to tell is one. */
export const obstacle = (run: Run, { ref, metadata }: Member, standing: Standing): Verb<string | undefined> => {
  const controller = metadata.ownerReferences?.find((owner) => owner.controller)
  if (
    controller &&
    !metadata.managedFields?.some((entry) => isSetEntry(entry) && ownsMetadata(entry, "ownerReferences"))
  ) {
    return Effect.succeed(`${controller.kind} ${controller.name} has taken control of it`)
  }
  const dependent = standing.dependents.get(metadata.uid)
  if (dependent) return Effect.succeed(`deleting it would delete ${describe(dependent)}, which it owns`)
  if (isGuarded(run, ref)) return Effect.succeed(`a ${ref.kind} is deleted only if that is allowed by name`)
  if (!holdsObjects(ref)) return Effect.undefined
  return (
    groupKind(ref) === crdKind ? crdObstacle(ref.name, standing) : namespaceObstacle(run, ref.name, standing)
  ).pipe(
    Effect.catchIf(
      ({ code }) => code === 403 || code === 503,
      (error) => Effect.succeed(`what it holds could not be listed: ${error.message}`),
    ),
  )
}
