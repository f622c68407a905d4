export { attach, exec } from "./exec.ts"
export type { ExecOptions, ExecResult, TerminalSize } from "./ExecOptions.ts"
export { forwardLocalPort, type LocalPort, type LocalPortOptions } from "./forwardLocalPort.ts"
export { type LogLine, type LogOptions, logs, logsMatching } from "./logs.ts"
export { type HasPods, podsOf } from "./podsOf.ts"
export { portForward, type Tunnel } from "./portForward.ts"
export { proxy, type ProxyOptions } from "./proxy.ts"
export { cordon, uncordon } from "./cordon.ts"
export { drain, type DrainEvent, type DrainOptions, type DrainResult } from "./drain.ts"
export {
  type NodeUsage,
  type PodUsage,
  topNodes,
  type TopNodesOptions,
  topPods,
  type TopPodsOptions,
  type Usage,
} from "./top.ts"
