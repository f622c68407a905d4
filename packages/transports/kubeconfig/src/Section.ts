import { dirname, resolve } from "node:path"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { KubeconfigError } from "./KubeconfigError.ts"

export type Read<A> = Effect.Effect<A, KubeconfigError>

const isText = (value: unknown): value is string => typeof value === "string"
const isMapping = (value: unknown): value is Record<string, unknown> =>
  Predicate.isObject(value) && Object.getPrototypeOf(value) === Object.prototype

/** Where a kubeconfig came from, and what it may use of this machine. */
export interface Origin {
  /** Its path, or what errors call it. */
  readonly file: string
  readonly allowFiles: boolean
  readonly allowExec: boolean
}

/**
 * A mapping in a kubeconfig, which knows where it is so that its errors can say. As in kubectl, a field that is null or
 * `""` is absent, and unknown fields are ignored. Errors never show a value, since any of them may be a secret.
 */
export class Section {
  readonly origin: Origin
  readonly field: string
  readonly #values: Readonly<Record<string, unknown>>

  constructor(origin: Origin, field: string, values: Readonly<Record<string, unknown>>) {
    this.origin = origin
    this.field = field
    this.#values = values
  }

  /** A file's top level. */
  static root(origin: Origin, value: unknown): Read<Section> {
    if (value === null || isMapping(value)) return Effect.succeed(new Section(origin, "", value ?? {}))
    const { file } = origin
    const message = `${file} is not a kubeconfig: it should hold a mapping with clusters, users and contexts`
    return Effect.fail(new KubeconfigError({ file, message }))
  }

  get file(): string {
    return this.origin.file
  }

  get keys(): Array<string> {
    return Object.keys(this.#values)
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#values, key) && this.#values[key] !== null && this.#values[key] !== ""
  }

  /** An error about one field or, with `""`, about the whole section. */
  error(key: string, problem: string): KubeconfigError {
    const field = this.#pathOf(key)
    return new KubeconfigError({ file: this.file, field, message: `${this.file}: ${field} ${problem}` })
  }

  /** The same values, under another name in errors. */
  as(field: string): Section {
    return new Section(this.origin, field, this.#values)
  }

  /** A field as it was parsed. */
  raw(key: string): unknown {
    return this.#values[key]
  }

  text(key: string): Read<string | undefined> {
    return this.#read(key, isText, "text (put a number, or a word such as yes or no, in quotes)")
  }

  required(key: string): Read<string> {
    return Effect.flatMap(this.text(key), (text) => (text ? Effect.succeed(text) : this.error(key, "is missing")))
  }

  /** A path, which counts from the folder of the file that names it. */
  path(key: string): Read<string | undefined> {
    if (this.has(key) && !this.origin.allowFiles)
      return Effect.fail(
        this.error(
          key,
          "names a file, which is not read for a kubeconfig that came as data: put its content in the kubeconfig or, if you trust that, pass allowFiles: true",
        ),
      )
    return Effect.map(this.text(key), (path) => path && resolve(dirname(this.file), path))
  }

  flag(key: string): Read<boolean> {
    return Effect.map(this.#read(key, Predicate.isBoolean, "true or false, without quotes"), Boolean)
  }

  texts(key: string): Read<Array<string>> {
    return Effect.map(this.#list(key, isText, "a list of text (put numbers in quotes)"), (items) =>
      items.map((item) => item ?? ""),
    )
  }

  section(key: string): Read<Section> {
    return Effect.map(
      this.#read(key, isMapping, "a mapping"),
      (values) => new Section(this.origin, this.#pathOf(key), values ?? {}),
    )
  }

  sections(key: string): Read<Array<Section>> {
    return Effect.map(this.#list(key, isMapping, "a list of mappings"), (items) =>
      items.map((values, index) => new Section(this.origin, `${this.#pathOf(key)}[${index}]`, values ?? {})),
    )
  }

  #pathOf(key: string): string {
    return [this.field, key].filter(Boolean).join(".")
  }

  #read<A>(key: string, is: (value: unknown) => value is A, expected: string): Read<A | undefined> {
    const value = this.#values[key]
    if (!this.has(key)) return Effect.undefined
    return is(value) ? Effect.succeed(value) : Effect.fail(this.error(key, `must be ${expected}`))
  }

  #list<A>(key: string, is: (value: unknown) => value is A, expected: string): Read<Array<A | null>> {
    const isList = (value: unknown): value is Array<A | null> =>
      Array.isArray(value) && value.every((item) => item === null || is(item))
    return Effect.map(this.#read(key, isList, expected), (items) => items ?? [])
  }
}
