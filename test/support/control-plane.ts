// Starts the control plane that the tests of the "cluster" project share.
import { ControlPlane } from "@kubeverb/testing"
import { Effect, Exit, Redacted, Scope } from "effect"
import type { TestProject } from "vitest/node"

declare module "vitest" {
  interface ProvidedContext {
    controlPlane: { server: string; kubeconfig: string; ca: string; token: string; kubectl: string } | undefined
  }
}

// With these the server passes WebSockets on to the stand-in of kubelet.ts as they are, and does not turn them into SPDY.
const apiServerFlags = [
  "--kubelet-preferred-address-types=InternalIP",
  "--feature-gates=TranslateStreamCloseWebsocketRequests=false,PortForwardWebsockets=false",
]

export default async (project: TestProject) => {
  const scope = Scope.makeUnsafe()
  const kubectl = await Effect.runPromise(ControlPlane.locate("kubectl"))
  const { server, kubeconfig, ca, token } = await Effect.runPromise(
    Scope.provide(ControlPlane.start({ apiServerFlags }), scope),
  )
  project.provide("controlPlane", { server, kubeconfig, ca, token: Redacted.value(token), kubectl })
  return () => Effect.runPromise(Scope.close(scope, Exit.void))
}
