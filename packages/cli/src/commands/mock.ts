import { serveHttps } from "@kubeverb/apiserver/internal/https"
import { load } from "@kubeverb/manifest"
import { type Command, InvalidArgumentError } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { printable } from "../terminal.ts"

interface Flags {
  readonly kubeconfig: string
  readonly filename?: Array<string>
  readonly port?: number
  readonly controllers: boolean
  readonly garbageCollection?: boolean
  readonly workloads?: boolean
}

const port = (text: string): number => {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a number up to 65535.")
  return Number(text)
}

const mock = Effect.fnUntraced(function* ({ filename, ...options }: Flags) {
  const objects = filename && (yield* load(filename))
  const { server, kubeconfig } = (yield* serveHttps({ ...options, objects }, "mock")).endpoint
  console.log(`Serving a mock cluster at ${server}. Its kubeconfig is ${printable(kubeconfig)}`)
  return yield* Effect.never
})

/** `kubeverb mock`. A signal is its ordinary end, so it then exits with 0. */
export const define = (command: Command): void => {
  command
    .requiredOption("--kubeconfig <file>", "where to write its kubeconfig, once it is ready")
    .option("-f, --filename <path...>", "start with the objects of these files or folders, or of - for standard input")
    .option("--port <number>", "the port on 127.0.0.1, instead of a free one", port)
    .option(
      "--no-controllers",
      "serve a bare API server: no garbage collector, quota status or ServiceAccount admission",
    )
    .option("--garbage-collection", "collect garbage even with --no-controllers")
    .option("--workloads", "make and start the Pods of workloads, and bind claims")
    .action((flags: Flags) => run(mock(flags), { interrupted: 0 }))
}
