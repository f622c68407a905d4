export {
  applyStatus,
  type ApplyStatusOptions,
  patchStatus,
  type PatchStatusOptions,
  type StatusPatch,
} from "./patchStatus.ts"
export { type Condition, setCondition } from "./setCondition.ts"
