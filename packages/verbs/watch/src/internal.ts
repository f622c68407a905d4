// What kubeverb's packages share. It is not for users, and may change in any release.
export { listAndWatch, type Observer } from "./internal/ListWatch.ts"
export { Tracker } from "./internal/Tracker.ts"
