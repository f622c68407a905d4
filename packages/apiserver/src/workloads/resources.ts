import { createHash } from "node:crypto"
import type { KubeObject } from "@kubeverb/core"
import type * as Apps from "@kubeverb/kinds/apps/v1"
import type { Job } from "@kubeverb/kinds/batch/v1"
import type * as Core from "@kubeverb/kinds/core/v1"
import type { StorageClass } from "@kubeverb/kinds/storage/v1"
import { byText, sortedJson } from "../json.ts"
import type { Store } from "../store/Store.ts"

/** The type of the objects in each of the store's collections that the workload controllers use. */
export interface Stored {
  "controllerrevisions.apps": Apps.ControllerRevision
  "daemonsets.apps": Apps.DaemonSet
  "deployments.apps": Apps.Deployment
  "jobs.batch": Job
  namespaces: Core.Namespace
  nodes: Core.Node
  persistentvolumeclaims: Core.PersistentVolumeClaim
  persistentvolumes: Core.PersistentVolume
  pods: Core.Pod
  "replicasets.apps": Apps.ReplicaSet
  serviceaccounts: Core.ServiceAccount
  "statefulsets.apps": Apps.StatefulSet
  "storageclasses.storage.k8s.io": StorageClass
}

/** Anything that has the store. */
export type Reader = { readonly store: Store }

/** One stored object. The namespace of a kind that has none is `""`. */
export const get = <S extends keyof Stored>(
  { store }: Reader,
  storage: S,
  namespace: string | undefined,
  name: string | undefined,
): Stored[S] | undefined => store.get(storage, namespace ?? "", name ?? "")?.object as Stored[S] | undefined

/** The stored objects of one namespace, or of all. Those of one namespace are in the order of their creation. */
export const list = <S extends keyof Stored>({ store }: Reader, storage: S, namespace = ""): Array<Stored[S]> =>
  store.objects<Stored[S]>(storage, namespace)

/** Orders objects by name. */
export const byName = (left: KubeObject, right: KubeObject): number => byText(left.metadata.name, right.metadata.name)

/** Ten hexadecimal digits that depend on nothing but the value, so that the same input gives the same names. */
export const hashOf = (value: unknown): string =>
  createHash("sha256").update(sortedJson(value)).digest("hex").slice(0, 10)
