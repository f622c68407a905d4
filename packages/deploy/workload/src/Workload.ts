export type { Container, Description, EnvValue, IngressOptions, Mount, Port, Workload } from "./build/description.ts"
export { type Built, make } from "./build/make.ts"
