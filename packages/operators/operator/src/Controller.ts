export { type Controller, make } from "./reconcile/definition.ts"
export { reconcileOnce } from "./reconcile/reconcileOnce.ts"
export { runController as run } from "./run/run.ts"
