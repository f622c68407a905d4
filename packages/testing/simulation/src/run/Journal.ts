import { type KubeObject, type KubeRequest, ObjectRef, RequestInfo } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Formatter from "effect/Formatter"
import * as Logger from "effect/Logger"
import * as Result from "effect/Result"
import type { Fault } from "../Fault.ts"
import type { EventLoop } from "../runtime/EventLoop.ts"

/** One line of a run's timeline. */
export interface Entry {
  readonly time: number
  /** `program`, `replica 2`, `step 1`, `cluster`, or `fault`. */
  readonly actor: string
  readonly text: string
}

/** A request of the program, or its call to the outside system: a point at which a fault can strike. */
export interface Point {
  readonly step: number
  readonly request: number
  readonly time: number
  readonly text: string
  readonly isWrite: boolean
  /** The resource, if it opens a watch. */
  readonly watches?: string | undefined
  readonly isOutside?: boolean
  readonly sent?: KubeRequest
  /** Whether it began right after the request before had ended, with none under way and nothing changed in between. */
  readonly followsOn?: boolean
  /** `ok`, or why it failed. It is absent while the request is under way. */
  result?: string
}

const maxLogs = 1000

export const showTime = (millis: number): string => `${(millis / 1000).toFixed(3)}s`

/** The name in a create's body, which a transport has as text. */
const nameIn = (body: unknown): string | undefined => {
  const object = typeof body === "string" ? Result.getOrUndefined(Result.try((): unknown => JSON.parse(body))) : body
  const { name, generateName } = (object as Partial<KubeObject> | undefined)?.metadata ?? {}
  return name ?? (generateName && `${generateName}*`)
}

export const bodyText = ({ body }: KubeRequest): string =>
  typeof body === "string" ? body : (JSON.stringify(body) ?? "")

/** The name of the object that a request is about. */
export const nameOf = (request: KubeRequest): string | undefined =>
  RequestInfo.fromRequest(request)?.name ?? (request.method === "POST" ? nameIn(request.body) : undefined)

/** `create ConfigMap web/shop`, or `patch Site web/shop status`. */
export const describeRequest = (request: KubeRequest): string => {
  const info = RequestInfo.fromRequest(request)
  if (info === undefined) return `${request.method} ${request.path}`
  const isApply = String(request.headers["content-type"]).includes("apply-patch")
  const name = info.name ?? (info.verb === "create" ? nameIn(request.body) : undefined)
  const object = name === undefined ? undefined : ObjectRef.key({ namespace: info.namespace, name })
  return [isApply ? "apply" : info.verb, request.target?.kind ?? info.plural, object, info.subresource]
    .filter(Boolean)
    .join(" ")
}

export const describeCause = (cause: Cause.Cause<unknown>): string => {
  const error = Cause.squash(cause)
  return error instanceof Error
    ? error.message || error.name
    : typeof error === "string"
      ? error
      : Formatter.format(error)
}

/** What happened in one run. */
export class Journal {
  readonly timeline: Array<Entry> = []
  readonly points: Array<Point> = []
  readonly logs: Array<string> = []
  /** The faults that struck, each with a sentence. */
  readonly struck: Array<{ readonly fault: Fault; readonly text: string; readonly point: Point | undefined }> = []
  readonly stepRequests: Array<{
    readonly step: number
    readonly name?: string | undefined
    readonly request: KubeRequest
  }> = []
  /** The objects that requests have created. */
  readonly namesByUid = new Map<string, string>()
  /** Whether nothing changed and no timer fired before the first step. */
  isIdleAtStart = false
  /** How many of the points came before a replica last started. */
  pointsBeforeStart = 0
  /** The last error that was logged, and how many have been since that was last reset. */
  recentErrors: { readonly text: string; readonly count: number } | undefined
  /** How many of the logs were errors. */
  errors = 0
  readonly #loop: EventLoop

  constructor(loop: EventLoop) {
    this.#loop = loop
  }

  note(actor: string, text: string): void {
    this.timeline.push({ time: this.#loop.now, actor, text })
  }

  /** Services that send an actor's logs here. The latest are kept. */
  logger(actor: string): Context.Context<never> {
    const logger = Logger.make(({ logLevel, message, cause }) => {
      const parts = [message].flat().map((part) => (typeof part === "string" ? part : Formatter.format(part)))
      const text = [...parts, ...(cause.reasons.length > 0 ? [describeCause(cause)] : [])].join(" ")
      if (logLevel === "Error" || logLevel === "Fatal") {
        this.errors++
        this.recentErrors = { text, count: (this.recentErrors?.count ?? 0) + 1 }
      }
      if (this.logs.push(`${showTime(this.#loop.now)} ${actor} ${logLevel}: ${text}`) > maxLogs) this.logs.shift()
    })
    return Context.make(Logger.CurrentLoggers, new Set([logger]))
  }
}
