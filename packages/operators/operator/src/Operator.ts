export { manifests } from "./install/manifests.ts"
export { make, type Operator } from "./run/definition.ts"
export { main } from "./command/main.ts"
export { run, start } from "./run/run.ts"
