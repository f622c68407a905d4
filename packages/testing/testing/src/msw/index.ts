export { mockHandlers } from "./mockHandlers.ts"
export { withHandlers } from "./withHandlers.ts"
