// node main.ts KUBECONFIG
import * as Client from "@kubeverb/client"
import { Crd } from "@kubeverb/crd"
import { Effect } from "effect"
import { Greeting } from "./Greeting.ts"
import { operator } from "./operator.ts"

const [path] = process.argv.slice(2)
if (path === undefined) throw new Error("usage: main.ts KUBECONFIG")

await Effect.runPromise(Crd.install(Greeting).pipe(Effect.andThen(operator), Effect.provide(Client.layer({ path }))))
