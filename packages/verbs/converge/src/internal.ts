// What kubeverb's packages share. It is not for users, and may change in any release.
export * from "./annotations.ts"
export * from "./guards.ts"
export * from "./managers.ts"
export * from "./normalize.ts"
export * from "./recreate.ts"
export * from "./repair.ts"
export * from "./traceOwners.ts"
