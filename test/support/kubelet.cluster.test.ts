// Another client reads the stand-in's tunnels, so that the stand-in and portForward cannot agree on the same mistake.
import { once } from "node:events"
import { PassThrough } from "node:stream"
import { expect } from "@effect/vitest"
import { KubeConfig, PortForward } from "@kubernetes/client-node"
import { Pod } from "@kubeverb/kinds"
import { portForward } from "@kubeverb/pod"
import { Effect, Stream } from "effect"
import { controlPlane, onCluster } from "./cluster.ts"
import { runPod } from "./kubelet.ts"

const throughClientNode = async (namespace: string, port: number) => {
  const config = new KubeConfig()
  config.loadFromFile(controlPlane.kubeconfig)
  const [input, output, errors] = [new PassThrough(), new PassThrough(), new PassThrough()]
  const socket = await new PortForward(config).portForward(namespace, "web", [port], output, errors, input)
  input.write("ping")
  await once(socket, "close")
  return [output, errors].map((stream) => String(stream.read() ?? ""))
}

onCluster("client-node gets from a port what portForward does, and the same refusal", function* () {
  const { metadata } = yield* runPod("web", {
    portForward: ({ port, incoming, write }) =>
      Stream.runForEach(Stream.take(incoming, 1), (data) =>
        port === 8080 ? write(`${port} ${Buffer.from(data).toString()}`) : Effect.fail("connection refused"),
      ),
  })
  const theirs = (port: number) => Effect.promise(() => throughClientNode(metadata.namespace, port))
  const ours = Effect.fnUntraced(function* (port: number) {
    const { incoming, write } = yield* portForward(Pod, "web", port)
    yield* write("ping")
    return yield* Stream.mkString(Stream.decodeText(incoming))
  })

  expect(yield* theirs(8080)).toEqual(["8080 ping", ""])
  expect(yield* ours(8080)).toBe("8080 ping")

  const refusal = "error forwarding port 81: connection refused"
  expect(yield* theirs(81)).toEqual(["", refusal])
  expect((yield* Effect.flip(ours(81))).message).toContain(refusal)
})
