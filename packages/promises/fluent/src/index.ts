export { asEffect, asStream } from "./adapters.ts"
export type {
  ApplyCfg,
  Filters,
  GetFunction,
  K8sFilteredActions,
  K8sFunction,
  K8sInit,
  K8sUnfilteredActions,
  K8sWithFilters,
  Operation,
} from "./api.ts"
export { close, configure, connect, type Connection, iterate, K8s, open, run, waitForCluster } from "./connection.ts"
export { contexts } from "./contexts.ts"
export { FetchMethods } from "./api.ts"
export { K8sError } from "./K8sError.ts"
export * as kind from "./kind.ts"
export {
  type GenericClass,
  GenericKind,
  type GroupVersionKind,
  type KubernetesListObject,
  type KubernetesObject,
  type LogFn,
  type PartialDeep,
} from "./objects.ts"
export type { Cluster } from "./waitForCluster.ts"
export { modelToGroupVersionKind, RegisterKind } from "./registry.ts"
export type { ConnectionOptions, KubeconfigSource } from "./options.ts"
export type { Opened, RunOptions } from "./VerbRunner.ts"
export {
  type WatchAction,
  type WatchCfg,
  type Watcher,
  type Watcher as WatcherType,
  WatchEvent,
  WatchPhase,
} from "./watch/api.ts"
