// Schemas of the built-in types that CRDs embed, under their Kubernetes names and with the types of `kinds`.
export * from "./generated/schemas.ts"
export { IntOrString, ObjectMeta, Quantity } from "./special.ts"
