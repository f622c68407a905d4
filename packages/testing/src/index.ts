export { ControlPlane } from "./control-plane/ControlPlane.ts"
export { ControlPlaneError } from "./control-plane/ControlPlaneError.ts"
export type { ControlPlaneOptions, RunningControlPlane } from "./control-plane/start.ts"
export type { KeyPair } from "./internal/certificates.ts"
