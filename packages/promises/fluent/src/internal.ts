// What kubeverb's packages share. It is not for users, and may change in any release.
export { bind, shared } from "./connection.ts"
export type { Leniency } from "./Selection.ts"
export { OwnSession } from "./Session.ts"
