import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { standIns } from "@kubeverb/apiserver/internal/envtest"
import { type Command, Option } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"

type Program = keyof typeof standIns

const programs = Object.keys(standIns) as Array<Program>

const header = "#!/bin/sh\n# Written by `kubeverb envtest`: the kubeverb mock stands in for this program.\n"

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`

/** It names this Node and this kubeverb by their paths, so that it works whatever `PATH` a test suite has. */
const scriptOf = (directory: string, program: Program): string => {
  const conditions = process.execArgv.filter((flag) => flag.startsWith("--conditions="))
  const kubeverb = [process.execPath, ...conditions, realpathSync(process.argv[1] ?? "")]
  return `${header}exec ${[...kubeverb, "envtest", directory, "--run", program].map(quote).join(" ")} -- "$@"\n`
}

const isReplaceable = (path: string): boolean => {
  const found = lstatSync(path, { throwIfNoEntry: false })
  return found === undefined || (found.isFile() && found.size < 65_536 && readFileSync(path, "utf8").startsWith(header))
}

const writePrograms = (directory: string): void => {
  const foreign = programs.map((program) => join(directory, program)).find((path) => !isReplaceable(path))
  if (foreign) throw new Error(`"${foreign}" exists, and kubeverb did not write it. Choose another folder`)
  mkdirSync(directory, { recursive: true })
  for (const program of programs) {
    rmSync(join(directory, program), { force: true })
    writeFileSync(join(directory, program), scriptOf(directory, program), { mode: 0o755 })
  }
  console.log(directory)
}

/** envtest reads the help to learn whether the server has `--insecure-port`, so it names no flag. */
const standIn = Effect.fnUntraced(function* (program: Program, args: Array<string>) {
  if (args.includes("--help") || args.includes("-h")) {
    return console.log(`The kubeverb mock, standing in for ${program}. It takes the flags that Go's envtest passes.`)
  }
  yield* standIns[program](args)
  return yield* Effect.never
})

/** `kubeverb envtest`. The programs that it writes call it again, with `--run`. */
export const define = (command: Command): void => {
  command
    .argument("<directory>", "where to write the programs etcd and kube-apiserver, for KUBEBUILDER_ASSETS")
    .addOption(new Option("--run <program>").choices(programs).hideHelp())
    .allowExcessArguments()
    .action((directory: string, { run: program }: { readonly run?: Program }) => {
      const args = command.args.slice(1)
      if (program) return run(standIn(program, args), { interrupted: 0 })
      if (directory === "" || args.length > 0) command.error("error: give one folder")
      run(Effect.try({ try: () => writePrograms(resolve(directory)), catch: (cause) => cause as Error }))
    })
}
