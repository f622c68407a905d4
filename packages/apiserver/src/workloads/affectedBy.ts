import type { KubeObject } from "@kubeverb/core"
import type { PersistentVolumeClaim, Pod } from "@kubeverb/kinds/core/v1"
import { selects } from "../builtin/selectors.ts"
import type { Change } from "../store/Collection.ts"
import type { Store } from "../store/Store.ts"
import { controlledBy, controllerOf, type Owner } from "./ownership.ts"
import { claimNames } from "./pods.ts"
import { get, list, type Reader, type Stored } from "./resources.ts"
import type { Key } from "./WorkQueue.ts"

const ownerStorages = new Map<string, keyof Stored>([
  ["Deployment", "deployments.apps"],
  ["ReplicaSet", "replicasets.apps"],
  ["StatefulSet", "statefulsets.apps"],
  ["DaemonSet", "daemonsets.apps"],
  ["Job", "jobs.batch"],
])

/** The key of an object in a collection. */
export const keyOf = (storage: string, { metadata: { namespace = "", name } }: KubeObject): Key => ({
  storage,
  namespace,
  name,
})

const keysOf = <S extends keyof Stored>(
  reader: Reader,
  storage: S,
  namespace?: string,
  isAffected: (object: Stored[S]) => boolean = () => true,
): Array<Key> =>
  list(reader, storage, namespace)
    .filter(isAffected)
    .map((object) => keyOf(storage, object))

/** An object's controller and that one's own, or for an orphan those that could adopt it. */
function* owners(reader: Reader, object: KubeObject): Iterable<Key> {
  const { namespace = "", labels } = object.metadata
  const controller = controllerOf(object)
  if (controller === undefined) {
    for (const storage of ownerStorages.values()) {
      yield* keysOf(reader, storage, namespace, (owner) => selects((owner as Owner).spec?.selector, labels))
    }
    return
  }
  const storage = ownerStorages.get(controller.kind)
  if (storage) yield { storage, namespace, name: controller.name }
  // A Deployment with the strategy Recreate waits for pods to go, which changes no ReplicaSet.
  const set =
    storage === "replicasets.apps" && object.kind === "Pod" && get(reader, storage, namespace, controller.name)
  if (set) yield* owners(reader, set)
}

const isUnbound = ({ status }: PersistentVolumeClaim): boolean => status?.phase !== "Bound"

const isPending = ({ status }: Pod): boolean => status?.phase === "Pending"

function* related(reader: Reader, storage: string, object: KubeObject, isGone: boolean): Iterable<Key> {
  const { namespace = "", name } = object.metadata
  switch (storage) {
    case "pods":
      for (const name of claimNames(object as Pod)) yield { storage: "persistentvolumeclaims", namespace, name }
      return yield* owners(reader, object)
    case "replicasets.apps":
    case "controllerrevisions.apps":
      return yield* owners(reader, object)
    case "jobs.batch":
      if (!isGone && !object.metadata.deletionTimestamp) return
      return yield* controlledBy(reader, object, "pods").map((pod) => keyOf("pods", pod))
    case "nodes":
      yield* keysOf(reader, "daemonsets.apps")
      return yield* keysOf(reader, "pods", "", isPending)
    case "persistentvolumeclaims":
      yield* keysOf(reader, "persistentvolumes", "", ({ spec }) => spec?.claimRef?.name === name)
      if (isGone) yield* keysOf(reader, "statefulsets.apps", namespace)
      return yield* keysOf(reader, "pods", namespace, (pod) => isPending(pod) && claimNames(pod).includes(name))
    case "persistentvolumes":
    case "storageclasses.storage.k8s.io":
      return yield* keysOf(reader, "persistentvolumeclaims", "", isUnbound)
    case "serviceaccounts":
      if (isGone) yield { storage: "namespaces", namespace: "", name: namespace }
  }
}

/** The objects that a change may give work to: the changed one first, and then those related to it. */
export function* affectedBy(store: Store, { entry, before, after }: Change): Iterable<Key> {
  const { storage } = entry.resource
  yield keyOf(storage, entry.object)
  yield* related({ store }, storage, entry.object, after === undefined)
  const hasNewController = before && after && controllerOf(before.object)?.uid !== controllerOf(after.object)?.uid
  if (hasNewController) yield* related({ store }, storage, before.object, false)
}

const admissionInputs =
  /^(?:namespaces|resourcequotas|limitranges|serviceaccounts)$|\.(?:admissionregistration|scheduling|node)\.k8s\.io$/

/** Whether a write that was refused before this change might be accepted after it. */
export const mayAdmitMore = ({ entry: { resource }, after }: Change): boolean =>
  admissionInputs.test(resource.storage) || (resource.storage === "pods" && after === undefined)
