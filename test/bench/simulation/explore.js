// One exploration of an example, with the defaults: explore.js operator|webhooks|tutorial
import { Operator } from "@kubeverb/operator"
import { explorePromise } from "@kubeverb/simulation"
import { Greeting } from "../../../examples/operator/Greeting.ts"
import { greetingOperator } from "../../../examples/operator/operator.ts"
import { operator as siteOperator } from "../../../examples/tutorial/operator.ts"
import { Site } from "../../../examples/tutorial/Site.ts"
import { Cache } from "../../../examples/webhooks/Cache.ts"
import { operator as cacheOperator } from "../../../examples/webhooks/operator.ts"

const page = (name) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data: { text: name } })
const [operator, { apiVersion, kind, definition }, spec, ...objects] = {
  operator: [greetingOperator, Greeting, { to: "Ada" }],
  webhooks: [cacheOperator, Cache, { replicas: 2 }],
  tutorial: [siteOperator, Site, { page: "front" }, page("front"), page("sale")],
}[process.argv[2]]

const before = process.cpuUsage()
const { runs } = await explorePromise({
  program: Operator.run(operator),
  cluster: { objects: [definition, ...objects] },
  examples: [{ apiVersion, kind, metadata: { name: "shop" }, spec }],
})
const { user, system } = process.cpuUsage(before)
console.log(JSON.stringify({ cpu: (user + system) / 1e6, runs }))
