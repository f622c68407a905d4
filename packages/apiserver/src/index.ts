// The names in the signatures of `transport-mock`, which exports them too. This does not load the server.
export type { User } from "./auth/User.ts"
export { MockCluster, type MockControls } from "./MockCluster.ts"
export type * from "./pods/PodBehavior.ts"
export type { MockRequest, MockResponse } from "./request/MockRequest.ts"
export type { Options, WorkloadOptions } from "./options.ts"
