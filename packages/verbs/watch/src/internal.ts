// What kubeverb's packages share. It is not for users, and may change in any release.
export { reflectBatches } from "./reflector.ts"
export { type Batch, listAndWatch, type Observer } from "./internal/ListWatch.ts"
export { makeSharing } from "./internal/sharing.ts"
export { Tracker } from "./internal/Tracker.ts"
