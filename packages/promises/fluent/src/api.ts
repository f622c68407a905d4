import type { Input, Kind, KubeObject, KubeRequest, Selector } from "@kubeverb/core"
import type { JsonPatchOperation } from "@kubeverb/crud"
import type { GenericClass, GroupVersionKind, KubernetesListObject, KubernetesObject, PartialDeep } from "./objects.ts"
import type { WatchAction, WatchCfg, Watcher } from "./watch/api.ts"

/** Which objects a call is about. */
export interface Filters {
  /** The kind to use, whatever the class stands for. */
  kindOverride?: GroupVersionKind | undefined
  fields?: Record<string, string> | undefined
  /** A value may also be `{ not }`, `{ in }`, `{ notIn }` or `{ exists }`. */
  labels?: Record<string, Selector.Requirement> | undefined
  name?: string | undefined
  namespace?: string | undefined
}

/** The options of `Apply`. */
export type ApplyCfg = {
  /** Takes over the fields that other managers own. */
  force?: boolean | undefined
}

/** One step of a JSON patch (RFC 6902). */
export type Operation = Writable<JsonPatchOperation>

type Writable<T> = { -readonly [Field in keyof T]: T[Field] }

/** Reads one object by its name, or else lists them: in every namespace, unless one is chosen. */
export type GetFunction<K extends KubernetesObject> = {
  (): Promise<KubernetesListObject<K>>
  (name: string): Promise<K>
}

/** The methods that find their objects by a name and the filters. `Given` is an object as the caller writes it. */
export type K8sFilteredActions<T extends GenericClass, K extends KubernetesObject, Given = K> = {
  Get: GetFunction<K>
  /** Deletes one object, if it is there. With no argument, deletes what the labels and fields match in one namespace. */
  Delete: (target?: Given | string) => Promise<void>
  /** Deletes a Pod, if it is there and its disruption budgets allow. */
  Evict: (target?: Given | string) => Promise<void>
  /** Sets the number of replicas, of any kind that has the `scale` subresource. */
  Scale: (replicas: number, name?: string) => Promise<void>
  /** Adds or removes one finalizer, and touches nothing else. */
  Finalize: (operation: "add" | "remove", finalizer: string, name?: string) => Promise<void>
  /** The log of a Pod, or those of a workload's or a Service's pods, as lines of the form `[pod/NAME] text`. */
  Logs: (name?: string) => Promise<Array<string>>
  /** The text that a Pod, a Service or a Node serves at `/`. */
  Proxy: (name?: string, port?: string) => Promise<string>
  /** A watch that has yet to be started. It is of every namespace, unless one is chosen. */
  Watch: (callback: WatchAction<T>, watchCfg?: WatchCfg) => Watcher<T>
}

/** The methods that are given what to send. */
export type K8sUnfilteredActions<K extends KubernetesObject, Given = K> = {
  /** Server-side apply. A field that this manager applied before, and now leaves out, is removed. */
  Apply: (resource: PartialDeep<K>, applyCfg?: ApplyCfg) => Promise<K>
  /** Creates an object, or rejects with 409 if the name is taken. */
  Create: (resource: Given) => Promise<K>
  /** A JSON patch of the object that the filters name: `K8s(kind.Pod, { name, namespace })`. */
  Patch: (operations: ReadonlyArray<Operation>) => Promise<K>
  /** Merges the object's `status` into the stored one. */
  PatchStatus: (resource: PartialDeep<K>) => Promise<K>
  /**
   * A request to any path, such as `/version`. Nothing checks that the response is a `K`. A `body` that is not a string
   * or a `Uint8Array` is sent as JSON. A PATCH needs a `content-type` among its `headers`.
   */
  Raw: (path: string, method?: KubeRequest.Method, body?: unknown, headers?: KubeRequest.ParametersInput) => Promise<K>
}

/** A builder with filters. Each filter returns a new builder, and an object must match them all. */
export type K8sWithFilters<T extends GenericClass, K extends KubernetesObject, Given = K> = K8sFilteredActions<
  T,
  K,
  Given
> & {
  WithField: (path: string, value: string) => K8sInit<T, K, Given>
  /** With no value, the label need only exist. The value may also be `{ not }`, `{ in }`, `{ notIn }` or `{ exists }`. */
  WithLabel: (key: string, value?: Selector.Requirement) => K8sInit<T, K, Given>
}

/** A builder, with every method. */
export type K8sInit<T extends GenericClass, K extends KubernetesObject, Given = K> = K8sWithFilters<T, K, Given> &
  K8sUnfilteredActions<K, Given> & {
    /** Chooses the namespace. It throws if one has been chosen. */
    InNamespace: (namespace: string) => K8sInit<T, K, Given>
  }

/** The type of `K8s`, which takes a class or a kubeverb `Kind`. */
export interface K8sFunction {
  <K extends KubeObject>(kind: Kind.OneOf<K>, filters?: Filters): K8sInit<new () => K, K, Input<K>>
  <T extends GenericClass, K extends KubernetesObject = InstanceType<T>>(model: T, filters?: Filters): K8sInit<T, K>
}

/** The methods of `Raw`. Plain strings do as well. */
export const FetchMethods = { GET: "GET", POST: "POST", PUT: "PUT", PATCH: "PATCH", DELETE: "DELETE" } as const
export type FetchMethods = (typeof FetchMethods)[keyof typeof FetchMethods]
