export { type Copied, copyFromPod } from "./copyFromPod.ts"
export { copyToPod } from "./copyToPod.ts"
export type { CopyOptions } from "./options.ts"
