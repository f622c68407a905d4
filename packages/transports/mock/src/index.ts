export * from "@kubeverb/apiserver"
export { layer } from "./Mock.ts"
export * as Mock from "./Mock.ts"
