import type { KubeObject, OwnerReference } from "@kubeverb/core"
import type { DeploymentSpec } from "@kubeverb/kinds/apps/v1"
import { selects } from "../builtin/selectors.ts"
import type { Task } from "../Task.ts"
import type { Run } from "./Reconciler.ts"
import { list, type Reader, type Stored } from "./resources.ts"
import { update } from "./writes.ts"

/** An object that selects what it controls by labels. */
export type Owner = KubeObject & { readonly spec?: { readonly selector?: DeploymentSpec["selector"] } }

type Dependents = "pods" | "replicasets.apps" | "controllerrevisions.apps"

/** The reference to the one owner that manages an object. */
export const controllerOf = ({ metadata }: KubeObject): OwnerReference | undefined =>
  metadata.ownerReferences?.find(({ controller }) => controller)

/** The reference that makes this object the controller of another. */
export const controllerReference = ({ apiVersion, kind, metadata }: KubeObject): OwnerReference => ({
  apiVersion,
  kind,
  name: metadata.name,
  uid: metadata.uid ?? "",
  controller: true,
  blockOwnerDeletion: true,
})

/** Whether an object has been deleted, and has yet to go. */
export const isDeleted = ({ metadata }: KubeObject): boolean => metadata.deletionTimestamp !== undefined

/** The objects that an owner controls, oldest first. */
export const controlledBy = <S extends Dependents>(run: Reader, owner: KubeObject, storage: S): Array<Stored[S]> =>
  list(run, storage, owner.metadata.namespace).filter((each) => controllerOf(each)?.uid === owner.metadata.uid)

/** The same, after adopting the orphans that its selector matches and releasing what it no longer matches. */
export function* claim<S extends Dependents>(
  run: Run,
  owner: Owner,
  storage: S,
  isMember: (object: Stored[S]) => boolean = () => true,
): Task<Array<Stored[S]>> {
  const { uid, namespace } = owner.metadata
  for (const each of isDeleted(owner) ? [] : list(run, storage, namespace)) {
    const controller = controllerOf(each)
    if (controller && controller.uid !== uid) continue
    const matches = selects(owner.spec?.selector, each.metadata.labels) && isMember(each)
    if (matches === (controller !== undefined) || isDeleted(each)) continue
    yield* update(run, each, ({ metadata }) => {
      const others = metadata.ownerReferences?.filter((reference) => reference.uid !== uid) ?? []
      metadata.ownerReferences = matches ? [...others, controllerReference(owner)] : others
    })
  }
  return controlledBy(run, owner, storage)
}
