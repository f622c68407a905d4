// node main.ts KUBECONFIG IMAGE
import { enrichErrors } from "@kubeverb/enrich"
import { retry, timeout } from "@kubeverb/middleware"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { Effect } from "effect"
import { deploy } from "./deploy.ts"

const [path, image] = process.argv.slice(2)
if (path === undefined || image === undefined) throw new Error("usage: main.ts KUBECONFIG IMAGE")

const Live = Kubeconfig.layer({ path }).pipe(timeout("30 seconds"), retry(), enrichErrors())
const { metadata } = await Effect.runPromise(deploy(image).pipe(Effect.provide(Live)))
console.log(`${metadata.namespace}/${metadata.name} is at generation ${metadata.generation}`)
