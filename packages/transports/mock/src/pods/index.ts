import * as querystring from "node:querystring"
import { type EncodedRequest, KubeError, type KubeResponse, type SocketResponse } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { type Failure, failureOf, internal, notMocked } from "../Failure.ts"
import { type MockRequest, type MockResponse, valuesOf } from "../serve.ts"
import type { Store } from "../store/Store.ts"
import { log } from "./log.ts"
import type { PodBehavior, PodBehaviors } from "./PodBehavior.ts"
import type { PodCall } from "./PodCall.ts"
import { portForward } from "./portForward.ts"
import { runProcess } from "./process.ts"
import { proxy } from "./proxy.ts"
import type { MockSocket } from "./socket.ts"

/** What lies behind one mock's API server. Unlike the engine, it runs a test's own code, which may take time. */
export interface Pods {
  readonly supply: (behaviors: PodBehaviors) => void
  /** The answer to a request for a log or through a proxy, and `undefined` for any other. */
  readonly serve: (request: MockRequest) => Effect.Effect<MockResponse> | undefined
  readonly connect: (request: EncodedRequest) => Effect.Effect<SocketResponse, KubeError, Scope.Scope>
}

const paths = /^\/api\/v1\/namespaces\/([^/]+)\/(pods|services)\/([^/]+)\/(log|exec|attach|portforward|proxy)(\/.*)?$/

const answers: Readonly<Record<string, (call: PodCall) => Effect.Effect<MockResponse, string>>> = {
  "pods/log": log,
  "pods/proxy": proxy,
  "services/proxy": proxy,
}

const sockets: Readonly<Record<string, (call: PodCall) => Effect.Effect<MockSocket, never, Scope.Scope>>> = {
  "pods/exec": (call) => runProcess(call, "exec"),
  "pods/attach": (call) => runProcess(call, "attach"),
  "pods/portforward": portForward,
}

const responseOf = ({ status }: Failure): KubeResponse => ({
  code: status.code,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(status),
})

/** The pods of a new mock. */
export const makePods = (store: Store, initial: PodBehaviors = {}): Pods => {
  const behaviors = new Map<string, PodBehavior>(Object.entries(initial))

  const handle = <A>(table: Readonly<Record<string, (call: PodCall) => A>>, request: MockRequest) => {
    const [, namespace = "", plural = "", name = "", subresource = "", rest = ""] = paths.exec(request.path) ?? []
    const handler = table[`${plural}/${subresource}`]
    if (handler === undefined) return undefined
    const query: PodCall["query"] = (parameter) => valuesOf(request.query, parameter)
    const call = { store, behaviors, request, query, namespace, plural, name: querystring.unescape(name), rest }
    return Effect.try({ try: () => handler(call), catch: failureOf })
  }

  return {
    supply: (more) => {
      for (const [key, behavior] of Object.entries(more)) behaviors.set(key, { ...behaviors.get(key), ...behavior })
    },
    serve: (request) =>
      handle(answers, request)?.pipe(
        Effect.flatMap(Effect.mapError(internal)),
        Effect.catch((failure) => Effect.succeed(responseOf(failure))),
      ),
    connect: (request) =>
      (handle(sockets, request) ?? Effect.fail(notMocked("WebSockets but for exec, attach and port-forward"))).pipe(
        Effect.flatten,
        Effect.mapBoth({
          onFailure: (failure) => KubeError.fromResponse(request, responseOf(failure)),
          onSuccess: ({ protocol, messages, receive }): SocketResponse => ({
            code: 101,
            headers: { "sec-websocket-protocol": protocol },
            protocol,
            messages,
            write: (message) => Effect.asVoid(receive(message[0], message.subarray(1))),
          }),
        }),
      ),
  }
}
