import type { KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { MockServerError } from "../https/Endpoint.ts"
import { etcd } from "./etcd.ts"

/** Takes the flags of a real program, and serves in its place until the scope closes. */
export type StandIn = (args: Array<string>) => Effect.Effect<void, MockServerError | KubeError, Scope.Scope>

/** The programs that Go's envtest starts. etcd's process does not load the API server. */
export const standIns: Readonly<Record<"etcd" | "kube-apiserver", StandIn>> = {
  etcd,
  "kube-apiserver": (args) =>
    Effect.flatMap(
      Effect.promise(() => import("./kubeApiServer.ts")),
      ({ kubeApiServer }) => kubeApiServer(args),
    ),
}
