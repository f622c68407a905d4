// A program on @kubernetes/client-node. It knows nothing of kubeverb, and finds its cluster in a kubeconfig.
import { once } from "node:events"
import { PassThrough } from "node:stream"
import { text } from "node:stream/consumers"
import * as k8s from "@kubernetes/client-node"

const namespace = "default"

const startPod = async (config, core) => {
  const informer = k8s.makeInformer(config, `/api/v1/namespaces/${namespace}/pods`, () =>
    core.listNamespacedPod({ namespace }),
  )
  const running = new Promise((resolve) =>
    informer.on("change", (pod) => pod.status.phase === "Running" && resolve(pod)),
  )
  await informer.start()
  const metadata = { name: "web", annotations: { "kubeverb.dev/usage-cpu": "250m" } }
  const containers = [{ name: "app", image: "web:1", resources: { requests: { cpu: "500m" } } }]
  await core.createNamespacedPod({ namespace, body: { metadata, spec: { containers } } })
  const pod = await running
  await informer.stop()
  return pod
}

const exec = async (config, command, input) => {
  const output = new PassThrough()
  const stdin = new PassThrough().end(input)
  const status = await new Promise((resolve, reject) => {
    new k8s.Exec(config).exec(namespace, "web", "app", command, output, null, stdin, false, resolve).catch(reject)
  })
  return { output: await text(output), exitCode: status.details?.causes[0].message }
}

/** `Cp` returns before a copy has ended, so `copied` says when it has. */
export const run = async (kubeconfig, { from, to, copied }) => {
  const config = new k8s.KubeConfig()
  config.loadFromFile(kubeconfig)
  const core = config.makeApiClient(k8s.CoreV1Api)
  const pod = await startPod(config, core)

  const log = new PassThrough()
  await new k8s.Log(config).log(namespace, "web", "app", log, { follow: true })

  await new k8s.Cp(config).cpToPod(namespace, "web", "app", from, ".")
  await copied.toPod()
  await new k8s.Cp(config).cpFromPod(namespace, "web", "app", "page.html", to)
  await copied.fromPod()

  const request = new PassThrough()
  const response = new PassThrough()
  const socket = await new k8s.PortForward(config).portForward(namespace, "web", [80], response, null, request)
  request.write("ping")
  await once(socket, "close")

  const [node] = await k8s.topNodes(core)
  const [top] = await k8s.topPods(core, new k8s.Metrics(config), namespace)
  return {
    node: pod.spec.nodeName,
    log: await text(log),
    exec: await exec(config, ["shout"], "hello"),
    forwarded: await text(response.end()),
    top: { capacity: node.CPU.Capacity, requested: node.CPU.RequestTotal, used: top.CPU.CurrentUsage },
  }
}
