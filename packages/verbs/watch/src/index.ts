export { type Informer, informer } from "./informer.ts"
export { type Until, waitFor, type WaitOptions } from "./waitFor.ts"
export { watch, type WatchOptions } from "./watch.ts"
export type { WatchEvent } from "./WatchEvent.ts"
