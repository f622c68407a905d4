// The commands and flags of `Operator.main`.
import { parseArgs } from "node:util"
import { invalidOption } from "../OperatorError.ts"
import { formats, levels } from "./logging.ts"

const flags = {
  kubeconfig: { type: "string", value: "FILE", help: "the kubeconfig to use" },
  context: { type: "string", value: "NAME", help: "its context" },
  image: { type: "string", value: "IMAGE", help: "the operator's image" },
  namespace: { type: "string", short: "n", value: "NAME", help: "the namespace that the operator runs in" },
  watch: { type: "string", multiple: true, value: "NAME", help: "a namespace to watch; it can be repeated" },
  "all-namespaces": { type: "boolean", short: "A", help: "watch all namespaces" },
  "metrics-service": { type: "boolean", help: "add a Service for /metrics" },
  version: { type: "string", value: "VERSION", help: "the chart's version" },
  "log-level": { type: "string", value: "LEVEL", help: "debug, info, warn or error", among: Object.keys(levels) },
  "log-format": {
    type: "string",
    value: "FORMAT",
    help: "text or json; by default text on a terminal",
    among: Object.keys(formats),
  },
  help: { type: "boolean", short: "h", help: "show this" },
} as const

type Flag = keyof typeof flags

interface Command {
  readonly help: string
  readonly operand?: string
  readonly flags: ReadonlyArray<Flag>
}

const watching = ["watch", "all-namespaces"] as const
const running = ["kubeconfig", "context", "namespace", ...watching, "log-level", "log-format"] as const

export type CommandName = "run" | "dev" | "manifests" | "chart" | "migrate"

const commands: Record<CommandName, Command> = {
  run: { help: "runs the operator; this is the default", flags: running },
  dev: { help: "installs the CRDs and runs: on a mock, unless --kubeconfig or --context is given", flags: running },
  manifests: { help: "prints what installs it", flags: ["image", "namespace", ...watching, "metrics-service"] },
  chart: { help: "writes its Helm chart", operand: "DIR", flags: ["image", "version", ...watching, "metrics-service"] },
  migrate: { help: "moves the objects of its kinds to their storage versions", flags: ["kubeconfig", "context"] },
}

/** The flags that were given. */
export interface Flags {
  readonly kubeconfig?: string
  readonly context?: string
  readonly image?: string
  readonly namespace?: string
  readonly watch?: Array<string>
  readonly "all-namespaces"?: boolean
  readonly "metrics-service"?: boolean
  readonly version?: string
  readonly "log-level"?: string
  readonly "log-format"?: string
  readonly help?: boolean
}

const line = (term: string, help: string): string => `  ${term.padEnd(24)}${help}\n`

export const usage = (program: string): string => {
  const commandLines = Object.entries(commands).map(
    ([name, { operand = "", help, flags: own }]) =>
      line(`${name} ${operand}`, help) + line("", own.map((flag) => `--${flag}`).join(" ")),
  )
  const flagLines = Object.entries(flags).map(([name, flag]) =>
    line(`${"short" in flag ? `-${flag.short}, ` : ""}--${name} ${"value" in flag ? flag.value : ""}`, flag.help),
  )
  return `usage: ${program} [COMMAND] [FLAGS]\n\nCommands:\n${commandLines.join("")}\nFlags:\n${flagLines.join("")}`
}

const flagProblem = (command: CommandName, name: Flag, value: unknown): string | undefined => {
  const flag = flags[name]
  if (!commands[command].flags.includes(name)) return `${command} has no --${name}`
  // As from a variable that is not set. It must not come to mean the current cluster.
  if ([value].flat().includes("")) return `--${name} is empty`
  return "among" in flag && !flag.among.includes(String(value))
    ? `--${name} must be one of ${flag.among.join(", ")}`
    : undefined
}

/** @throws Error for an argument that it does not know. */
export const parse = (args: ReadonlyArray<string>): { command: CommandName; operand: string; flags: Flags } => {
  const { values, positionals } = parseArgs({ args: [...args], options: flags, allowPositionals: true })
  const [name = "run", ...operands] = positionals
  if (values.help || name === "help") return { command: "run", operand: "", flags: { help: true } }
  if (!Object.hasOwn(commands, name)) throw invalidOption(`there is no command ${JSON.stringify(name)}`)
  const command = name as CommandName
  const { operand } = commands[command]
  if (operands.length !== (operand ? 1 : 0) || operands[0] === "")
    throw invalidOption(`${command} takes ${operand ? `one ${operand}` : "only flags"}`)
  const problem = Object.entries(values)
    .map(([flag, value]) => flagProblem(command, flag as Flag, value))
    .find(Boolean)
  if (problem !== undefined) throw invalidOption(problem)
  return { command, operand: operands[0] ?? "", flags: values }
}
