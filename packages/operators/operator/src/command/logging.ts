import { stripVTControlCharacters, styleText } from "node:util"
import { ObjectRef } from "@kubeverb/core"
import * as Formatter from "effect/Formatter"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import type { LogLevel } from "effect/LogLevel"
import * as References from "effect/References"

const colors: Partial<Record<string, "gray" | "yellow" | "red">> = {
  DEBUG: "gray",
  WARN: "yellow",
  ERROR: "red",
  FATAL: "red",
}

const show = (value: unknown): string => (typeof value === "string" ? value : Formatter.format(value))

/** `12:00:01 INFO  site web/shop: reconciled; wrote: apply Deployment web/shop` */
const text = Logger.map(Logger.formatStructured, ({ timestamp, level, message, annotations, cause }) => {
  const { controller, kind: _, namespace, name, ...others } = annotations as Partial<Record<string, string>>
  const subject = name === undefined ? controller : `${controller} ${ObjectRef.key({ namespace, name })}`
  const parts = [
    ...(controller ? [`${subject}:`] : []),
    ...[message].flat().map(show),
    ...Object.entries(controller ? others : annotations).map(([key, value]) => `${key}=${show(value)}`),
  ]
  const head = `${new Date(timestamp).toTimeString().slice(0, 8)} ${level.padEnd(5)}`
  const body = stripVTControlCharacters(`${parts.join(" ")}${cause ? `\n${cause}` : ""}`)
  return `${styleText(colors[level] ?? "green", head)} ${body}`
})

export const levels: Record<string, LogLevel> = { debug: "Debug", info: "Info", warn: "Warn", error: "Error" }

export const formats: Record<string, Logger.Logger<unknown, void>> = {
  text: Logger.withConsoleLog(text),
  json: Logger.consoleJson,
}

/** Without a level it leaves that to the program. */
export const logging = (
  level: string | undefined,
  format: string = process.stdout.isTTY ? "text" : "json",
): { readonly logger: Layer.Layer<never>; readonly level: Layer.Layer<never> } => ({
  logger: Logger.layer([formats[format] ?? Logger.consoleJson, Logger.tracerLogger]),
  level: level === undefined ? Layer.empty : Layer.succeed(References.MinimumLogLevel, levels[level] ?? "Info"),
})
