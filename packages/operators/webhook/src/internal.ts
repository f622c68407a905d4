// What kubeverb's packages share. It is not for users, and may change in any release.
export { unmatchableKey } from "./admission/neverCalled.ts"
