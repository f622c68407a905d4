export { addFinalizer, type FinalizerOptions, removeFinalizer } from "./finalizers.ts"
export { get, getOption, type GetOptions } from "./get.ts"
export {
  type InvalidObject,
  list,
  type ListOptions,
  listPage,
  type ListPageOptions,
  listStream,
  type Page,
} from "./list.ts"
export * from "./metadata.ts"
export { type JsonPatchOperation, Patch, patch, type PatchOptions, type StrategicPatch } from "./patch.ts"
export { evict, remove, removeAll, type RemoveAllOptions, type RemoveOptions } from "./remove.ts"
export { type Scale, scale, type ScaleOptions } from "./scale.ts"
export { create, type CreateOptions, modify, replace, type ReplaceOptions } from "./write.ts"
export { listAll, type ListAllOptions } from "./listAll.ts"
export type { TokenRequest } from "./subresources.ts"
export { type Column, type Row, type Table, table, type TableOptions } from "./table.ts"
