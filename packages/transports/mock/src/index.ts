export * as Mock from "./Mock.ts"
export * from "./Mock.ts"
