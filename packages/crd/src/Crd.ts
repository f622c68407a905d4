export { check } from "./check.ts"
export { install, type InstallOptions } from "./install.ts"
export { Conditions, listMap, listSet } from "./lists.ts"
export { type Crd, type CustomObject, make, type Options } from "./make.ts"
