import { execSync, fork } from "node:child_process"
import { join } from "node:path"
import type { Deployment } from "@kubeverb/kinds"
import { Operator } from "@kubeverb/operator"
import { ControlPlane } from "@kubeverb/testing"
import { Effect } from "effect"
import { projectFiles } from "../../../packages/cli/src/init/projectFiles.ts"
import { siteOperator } from "./sites.js"

/** Seconds, MiB and counts. `own` is the peak less the pages of Node's program, which processes share. */
export type Usage = Record<"cpu" | "wall" | "peak" | "own" | "heap" | "writes" | "gets", number>

export interface Contender {
  readonly file: string
  readonly env?: Record<string, string | undefined>
}

export const script = (name: string): Contender => ({ file: join(import.meta.dirname, `${name}.js`) })

/** The operator as `kubeverb init` bundles it, with the Node options of its Deployment. */
export const asShipped = (): Contender => {
  const file = "node_modules/.cache/bench/operator.mjs"
  const { bundle } = JSON.parse(projectFiles("bench", "")["package.json"]!).scripts
  const command = bundle.replace("main.ts", "test/bench/operator/kubeverb.js").replace("dist/operator.mjs", file)
  const root = join(import.meta.dirname, "../../..")
  execSync(`${command} --log-level=error`, { cwd: root })
  const objects = Operator.manifests(siteOperator(Boolean), { image: "bench", namespace: "bench" })
  const { spec } = objects.find(({ kind }) => kind === "Deployment") as unknown as Deployment
  const variable = spec?.template.spec?.containers[0]?.env?.find(({ name }) => name === "NODE_OPTIONS")
  return { file: join(root, file), env: { NODE_OPTIONS: variable?.value } }
}

/** Runs a contender on the built packages until it reports. Its logs go through a pipe, as in a container. */
export const run = ({ file, env }: Contender, settings: object) =>
  ControlPlane.use(({ kubeconfig }) =>
    Effect.callback<Usage>((resume) => {
      const child = fork(file, [JSON.stringify({ kubeconfig, ...settings })], {
        execArgv: ["--expose-gc"],
        env: env ?? {},
        stdio: ["ignore", "pipe", "inherit", "ipc"],
      })
      let usage: Usage | undefined
      child.stdout?.resume()
      child.once("message", (message) => (usage = message as Usage))
      child.once("close", () => resume(usage ? Effect.succeed(usage) : Effect.die(new Error(`${file} failed`))))
    }),
  )
