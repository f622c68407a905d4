import { Client } from "@kubeverb/client"
import type { Transport } from "@kubeverb/core"
import type { SyncOptions } from "@kubeverb/sync"
import { type Command, InvalidArgumentError, Option } from "commander"
import * as Effect from "effect/Effect"
import * as Struct from "effect/Struct"
import { addClusterFlags, clusterOptions, notEmpty } from "../clusterFlags.ts"

/** The flags of the commands that work on sets. Each has only some of them, and most are named as `sync`'s options. */
export interface Flags extends SyncOptions {
  readonly filename?: ReadonlyArray<string>
  readonly chart?: string
  readonly values?: ReadonlyArray<string>
  readonly skipHooks?: boolean
  readonly exclude?: ReadonlyArray<string>
  readonly forceConflicts?: boolean
  readonly requestTimeout?: number
  readonly output?: "json"
  readonly summary?: boolean
}

const milliseconds = (text: string): number => {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(text) ?? []
  const total = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
  if (total > 0) return total
  throw new InvalidArgumentError("Give a time such as 90s, 5m or 1h30m.")
}

const positiveInteger = (text: string): number => {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text)
  throw new InvalidArgumentError("Give a whole number above 0.")
}

/** Adds the flags of every command that works on sets. */
export const addCommonFlags = (command: Command): Command =>
  addClusterFlags(command)
    .option("--request-timeout <time>", "how long each try of a request may take (default: 30s)", milliseconds)
    .addOption(new Option("-o, --output <format>", "prints one JSON document instead of lines").choices(["json"]))

const appended = (text: string, earlier: ReadonlyArray<string> = []): Array<string> => [...earlier, notEmpty(text)]

/** Helm's flags that would render for another cluster or release, or only a part of the chart. */
const reservedHelmFlag =
  /^(?:-[nsfg]|--(?:kube[\w-]*|namespace|dry-run|validate|is-upgrade|show-only|output-dir|values|generate-name|name-template|api-versions|)(?==|$))/

/** Says what is wrong with the flags that name a command's objects, if anything. It quotes no value. */
const inputProblem = (command: Command): string | undefined => {
  const { args } = command
  const flags = command.opts<Flags>()
  if (flags.chart === undefined) {
    if (args.length > 0 || flags.values) return "--values, and Helm's flags after --, need --chart"
    return flags.filename || command.name() === "destroy"
      ? undefined
      : "required option '-f, --filename <path...>' or '--chart <chart>' not specified"
  }
  if (args.length > 0 && !args[0]?.startsWith("-")) return "too many arguments: Helm's own flags go after --"
  const [reserved] = args.flatMap((argument) => reservedHelmFlag.exec(argument)?.[0] ?? [])
  return (
    reserved &&
    `Helm's ${reserved} cannot go after --: kubeverb's own flags choose the cluster, the release and the values files`
  )
}

/** Adds the flags of `sync`, `diff` and `destroy`. */
export const addSetFlags = (command: Command): Command =>
  addCommonFlags(
    command.requiredOption("--set <name>", "the name of the set", (name) =>
      name.includes("=") ? command.error("error: --set names the set: Helm's own --set goes after --") : name,
    ),
  )
    .usage("[options] [-- helm flags...]")
    .allowExcessArguments()
    .option("-f, --filename <path...>", "manifests: files, folders, or - for standard input", appended)
    .addOption(
      new Option("--chart <chart>", "a Helm chart, which helm renders for the cluster")
        .argParser(notEmpty)
        .conflicts(["filename", "exclude"]),
    )
    .option("--values <file...>", "the chart's values files", appended)
    .option("--overwrite-secrets", "lets a chart that comes from -f change the values of its Secrets")
    .hook("preAction", () => {
      const problem = inputProblem(command)
      if (problem !== undefined) command.error(`error: ${problem}`)
    })
    .option(
      "--allow-delete <kind...>",
      "lets a Namespace, CustomResourceDefinition, PersistentVolume or PersistentVolumeClaim be deleted (KIND, KIND/NAME or KIND/NAMESPACE/NAME)",
    )
    .option("--abandon-objects", "deletes an operator although objects remain that need it")
    .option("--concurrency <number>", "the most requests at once (default: 64)", positiveInteger)

/** Adds the flags that say what the set should hold. */
export const addInputFlags = (command: Command): Command =>
  command
    .option("--exclude <glob...>", "leaves out the files and folders that match, within the folders of -f", appended)
    .option("--prune", "deletes what the set applied before and no longer holds")
    .option("--allow-empty", "lets --prune go ahead though a path holds no objects, or a file is blank")
    .option("--adopt", "takes in objects that exist and are in no other set")
    .option("--force-conflicts", "takes over fields that other managers own")
    .option("--revert-edits", "undoes what people have changed or added by hand, as with kubectl edit")
    .option("--drop-fields <path...>", "lets a CRD lose these fields although objects have values in them", appended)
    .option(
      "--drop-versions <version...>",
      "lets a CRD lose these versions, and the values that only they show",
      appended,
    )
    .option("--create-namespace", "creates the set's namespace if it is missing")
    .option("--managed-namespaces-only", "refuses objects in a namespace that no set holds")

/** Adds the flags of the commands that write. */
export const addWriteFlags = (command: Command, waitsFor: string): Command =>
  command
    .option("--dry-run", "writes nothing, and reports what would happen")
    .option("--wait", `waits until ${waitsFor}`)
    .option("--timeout <time>", "how long each wait may take (default: 5m)", milliseconds)
    .option("--holder <text>", "what other runs are told holds the lock, such as a CI job's URL")

const ownFlags = [
  "kubeconfig",
  "context",
  "requestTimeout",
  "filename",
  "exclude",
  "chart",
  "values",
  "skipHooks",
  "output",
  "summary",
] as const

/** The options that the flags stand for. */
export const syncOptions = ({
  forceConflicts,
  ...flags
}: Flags & { kubeconfig?: string; context?: string }): SyncOptions => ({
  ...Struct.omit(flags, ownFlags),
  force: forceConflicts,
})

/** Runs a program on the cluster that the flags name. */
export const connect = <A, E>(
  command: Command,
  program: Effect.Effect<A, E, Transport>,
): Effect.Effect<A, E | Client.LayerError> =>
  Effect.provide(program, Client.layer({ ...clusterOptions(command), timeout: command.opts<Flags>().requestTimeout }))
