// Usage: main.ts KUBECONFIG NAMESPACE NAME IMAGE
import { configure } from "@kubeverb/fluent"
import { release, released } from "./release.ts"

const [kubeconfig, namespace, name, image] = process.argv.slice(2)
if (!kubeconfig || !namespace || !name || !image) throw new Error("Usage: main.ts KUBECONFIG NAMESPACE NAME IMAGE")

configure({ kubeconfig, fieldManager: "release-script" })
await release(namespace, name, image)
console.log((await released(namespace)).join("\n"))
