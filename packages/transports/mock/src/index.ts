export { layer, type Options } from "./layer.ts"
export { MockCluster, type MockControls } from "./MockCluster.ts"
export type { MockRequest, MockResponse } from "./serve.ts"
