// What kubeverb's packages share. It is not for users, and may change in any release.
export { mockRequest } from "./request/MockRequest.ts"
export { type ApiServer, start } from "./start.ts"
