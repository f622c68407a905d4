// One replica of an operator that writes without pause: replica.ts KUBECONFIG IDENTITY
import { create } from "@kubeverb/crud"
import { ConfigMap, ServiceAccount } from "@kubeverb/kinds"
import { Controller, Operator, requeueAfter } from "@kubeverb/operator"
import { Effect } from "effect"

const [kubeconfig, identity = ""] = process.argv.slice(2)
const write = create(ConfigMap, { metadata: { generateName: "write-", labels: { by: identity } } })
const writer = Controller.make(ServiceAccount, {
  // The pause lets a SIGSTOP fall between a reconcile's start and its write.
  reconcile: () => Effect.all([Effect.sleep("100 millis"), write, requeueAfter(0)]),
})

Operator.main(Operator.make({ name: "writer", controllers: [writer] }), {
  args: [],
  client: { kubeconfig },
  leaderElection: { identity, leaseDuration: "6 seconds", renewDeadline: "4 seconds", retryPeriod: "500 millis" },
})
