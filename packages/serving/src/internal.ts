// What kubeverb's packages share. It is not for users, and may change in any release.
export {
  backdateMillis,
  clientCertificate,
  issueAuthority,
  type KeyPair,
  makeAuthority,
  serverCertificate,
} from "./certificates.ts"
export { type Access, kubeconfigText } from "./kubeconfigText.ts"
export { freePorts } from "./freePorts.ts"
export { listen } from "./listen.ts"
export { readBody } from "./readBody.ts"
export { temporaryDirectory } from "./temporaryDirectory.ts"
