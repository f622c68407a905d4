// What kubeverb's packages share. It is not for users, and may change in any release.
export { optionsVariable } from "./install/deployment.ts"
export type { DevMock } from "./command/dev.ts"
