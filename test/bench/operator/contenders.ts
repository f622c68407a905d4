import { execSync, fork } from "node:child_process"
import { join } from "node:path"
import { ControlPlane } from "@kubeverb/testing"
import { Effect } from "effect"
import { projectFiles } from "../../../packages/cli/src/init/projectFiles.ts"

/** Seconds, MiB and counts. `own` is the peak less the pages of Node's program, which processes share. */
export type Usage = Record<"cpu" | "wall" | "peak" | "own" | "heap" | "writes" | "gets", number>

export interface Contender {
  readonly file: string
  readonly flags?: ReadonlyArray<string>
}

export const script = (name: string): Contender => ({ file: join(import.meta.dirname, `${name}.js`) })

/** The operator as `kubeverb init` bundles it, with the Node flags of its Dockerfile. */
export const asShipped = (): Contender => {
  const file = "node_modules/.cache/bench/operator.mjs"
  const project = projectFiles("bench", "")
  const { bundle } = JSON.parse(project["package.json"]!).scripts
  const command = bundle.replace("main.ts", "test/bench/operator/kubeverb.js").replace("dist/operator.mjs", file)
  const root = join(import.meta.dirname, "../../..")
  execSync(`${command} --log-level=error`, { cwd: root })
  const entryPoint: Array<string> = JSON.parse(/^ENTRYPOINT (.*)/m.exec(project["Dockerfile"]!)![1]!)
  return { file: join(root, file), flags: entryPoint.slice(1, -1) }
}

/** Runs a contender on the built packages until it reports. Its logs go through a pipe, as in a container. */
export const run = ({ file, flags = [] }: Contender, settings: object) =>
  ControlPlane.use(({ kubeconfig }) =>
    Effect.callback<Usage>((resume) => {
      const child = fork(file, [JSON.stringify({ kubeconfig, ...settings })], {
        execArgv: ["--expose-gc", ...flags],
        env: {},
        stdio: ["ignore", "pipe", "inherit", "ipc"],
      })
      let usage: Usage | undefined
      child.stdout?.resume()
      child.once("message", (message) => (usage = message as Usage))
      child.once("close", () => resume(usage ? Effect.succeed(usage) : Effect.die(new Error(`${file} failed`))))
    }),
  )
