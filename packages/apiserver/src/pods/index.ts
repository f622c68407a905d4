import * as Effect from "effect/Effect"
import { admission } from "../admission/index.ts"
import { badRequest, internal } from "../Failure.ts"
import type { Call, Handler } from "../request/Call.ts"
import type { MockResponse } from "../request/MockRequest.ts"
import type { Task } from "../Task.ts"
import { log } from "./log.ts"
import { portForward } from "./portForward.ts"
import { runProcess } from "./process.ts"
import { proxy } from "./proxy.ts"
import type { Upgrade } from "./socket.ts"

const admitConnect = (call: Call): Task<void> =>
  admission({
    target: call,
    operation: "CONNECT",
    kind: call.resource,
    object: undefined,
    old: undefined,
    dryRun: false,
    warnings: call.warnings,
  })

/** A fault in a test's own pod behavior is a 500. */
const orInternalError = (response: Effect.Effect<MockResponse, string>): Effect.Effect<MockResponse> =>
  Effect.catch(response, (why) => {
    const body = JSON.stringify(internal(why).status)
    return Effect.succeed({ code: 500, headers: { "content-type": "application/json" }, body })
  })

const proxied: Handler = function* (call) {
  yield* admitConnect(call)
  return { response: orInternalError(proxy(call)) }
}

const upgraded = (accept: (call: Call) => Upgrade): Handler =>
  function* (call) {
    yield* admitConnect(call)
    const upgrade = accept(call)
    if (!call.isUpgrade) throw badRequest("Upgrade request required")
    return { upgrade }
  }

/** The subresources that a real server passes on to a kubelet or a pod. Each has one handler for all methods. */
export const connectors: Readonly<Record<string, Handler>> = {
  "pods/log": (call) => ({ response: orInternalError(log(call)) }),
  "pods/proxy": proxied,
  "services/proxy": proxied,
  "pods/exec": upgraded((call) => runProcess(call, "exec")),
  "pods/attach": upgraded((call) => runProcess(call, "attach")),
  "pods/portforward": upgraded(portForward),
}
