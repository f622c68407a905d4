import { basename } from "node:path"
import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { chart, type ChartOptions } from "../chart/chart.ts"
import { writeChart } from "../chart/writeChart.ts"
import { manifests } from "../install/manifests.ts"
import type { ManifestOptions } from "../install/options.ts"
import { invalidOption } from "../OperatorError.ts"
import { type Operator, operatorProblem } from "../run/definition.ts"
import { run } from "../run/run.ts"
import { dev } from "./dev.ts"
import { logging } from "./logging.ts"
import { migrate } from "./migrate.ts"
import { type MainOptions, manifestOptions, withDeploymentOptions, withWatchFlags } from "./options.ts"
import { parse, usage } from "./parse.ts"
import { runProcess } from "./runProcess.ts"
import { transportOf } from "./transport.ts"

const execute = (operator: Operator<unknown>, options: MainOptions<unknown>, program: string): void => {
  const { client: _, transport: __, layer = Layer.empty, manifests: defaults = {}, args, ...own } = options
  const { command, operand, flags } = parse(args ?? process.argv.slice(2))
  if (flags.help) return void process.stdout.write(usage(program))
  if (command === "manifests") {
    const given = manifestOptions(own, defaults, flags)
    // Such a program watches one namespace. Guessing all would grant too much, and guessing one could narrow an install.
    if ((given.namespaces ?? given.allNamespaces) === undefined && operator.controllers.length > 0)
      throw invalidOption(
        "say which namespaces the operator is to watch, and to have rights in: --watch or --all-namespaces",
      )
    const items = manifests(operator, given as ManifestOptions)
    return void process.stdout.write(`${JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 2)}\n`)
  }
  if (command === "chart") {
    const given = { ...manifestOptions(own, defaults, flags), version: flags.version } as ChartOptions
    return writeChart(operand, chart(operator, given))
  }
  const isDev = command === "dev"
  const runOptions = withWatchFlags(withDeploymentOptions(own), flags)
  const { logger, level } = logging(flags["log-level"] ?? (isDev ? "debug" : undefined), flags["log-format"])
  // The program's layer may set a level too, and the flag goes over that.
  const services = Layer.provideMerge(level, layer) as Layer.Layer<unknown, unknown, Transport>
  const problem = operatorProblem(operator, runOptions)
  if (problem !== undefined) return runProcess(Effect.fail(invalidOption(problem)), logger)
  if (command === "migrate")
    return runProcess(Effect.provide(migrate(operator, defaults), transportOf(options, flags)), logger)
  const work = isDev
    ? dev(operator, { ...options, layer: services }, runOptions, flags)
    : Effect.provide(run(operator, runOptions), Layer.provideMerge(services, transportOf(options, flags)))
  runProcess(work, Layer.merge(logger, level))
}

/**
 * Makes an operator a command, and the whole process. With no arguments it runs, until SIGTERM or SIGINT stops it
 * cleanly. `--help` lists the flags and the other commands: `dev`, `manifests`, `chart` and `migrate`. The exit code is 1 for a
 * failure that it cannot mend, and 2 for an argument that it does not know.
 *
 * @example
 * ```ts
 * import { ConfigMap } from "kubeverb/kinds"
 * import { Controller, Operator } from "kubeverb/operator"
 *
 * const audit = Controller.make(ConfigMap, { reconcile: async ({ metadata }) => console.log(metadata.name) })
 * Operator.main(Operator.make({ name: "audit", controllers: [audit] }), { leaderElection: true })
 * ```
 */
export const main = <R>(
  operator: Operator<R>,
  ...[options]: [R] extends [never] ? [options?: MainOptions] : [options: MainOptions<R> & { readonly layer: object }]
): void => {
  const program = `node ${basename(process.argv[1] ?? "")}`
  try {
    execute(operator, (options ?? {}) as MainOptions<unknown>, program)
  } catch (error) {
    process.stderr.write(`error: ${(error as Error).message}\nFor usage: ${program} --help\n`)
    process.exit(2)
  }
}
