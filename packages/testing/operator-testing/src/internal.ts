// What kubeverb's packages share. It is not for users, and may change in any release.
export { devMock, serveFor } from "./devMock.ts"
