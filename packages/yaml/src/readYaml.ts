import { isDeepStrictEqual } from "node:util"
import type * as Yaml from "yaml"
import { loadYaml } from "./loadYaml.ts"
import { asKey, asValue, resolvePlain, resolveTagged, type Scalar } from "./scalars.ts"
import { syntaxTree } from "./syntaxTree.ts"
import { type Fields, flatten, isMap, type Loss, type ParsedDocument, type Usage } from "./values.ts"
import { limits, ParseFailure, pastLimit } from "./YamlError.ts"

type Node = Yaml.ParsedNode

/** What a value that an alias copies counts as, on top of its length. */
const valueOverhead = 16

const refuse = (node: Node, problem: string): never => {
  throw new ParseFailure(node.range[0], problem)
}

/** It leaves out the name, which may be a password that starts with a star. */
const noAnchor = 'an alias has no anchor before it in its document: put text that starts with "*" in quotes'

/** Neither quotes the tag or the anchor, which is most likely a password. */
const unknownTag = 'kubectl drops a tag that it does not know: put text that starts with "!" in quotes'
const unusedAnchor = 'an anchor has no value and no alias: put text that starts with "&" in quotes'

const knownTag = /^tag:yaml\.org,2002:(?:str|null|bool|int|float|binary|timestamp|map|seq|set|omap|pairs|merge)$/

const scalarOf = (node: Yaml.Scalar.Parsed, text: string): Scalar => {
  if (node.tag === undefined) return node.type === "PLAIN" ? resolvePlain(text) : text
  const scalar = resolveTagged(node.tag, text)
  return scalar === undefined ? refuse(node, `the value cannot be read as ${node.tag}`) : scalar
}

const isMergeKey = (key: Yaml.Scalar.Parsed, text: string): boolean =>
  text === "<<" && (key.tag === undefined ? key.type === "PLAIN" : key.tag === "tag:yaml.org,2002:merge")

const put = (map: Fields, key: string, value: unknown): void => {
  if (key !== "__proto__") map[key] = value
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true })
}

/** Reads one YAML document. An alias becomes a copy, so no two places in the result share an object. */
export const readYaml = (text: string, usage: Usage, maxAnchorsAndAliases: number = Infinity): ParsedDocument => {
  const { isAlias, isScalar, isSeq } = loadYaml()
  const { root, doubleQuoted, nextDocument } = syntaxTree(text, maxAnchorsAndAliases)
  const duplicates: Array<{ key: string; depth: number; offset: number }> = []
  const anchors = new Map<string, Node>()
  const targets = new Map<Node, Node>()
  const offsets = new Map<unknown, number>()
  const emptyAnchors = new Set<Node>()
  let loss: Loss | undefined

  const lose = (node: Node, problem: string): void => {
    loss ??= { offset: node.range[0], problem }
  }

  /** Sets a key, which `by` may be about to give another value than the one that was written. */
  const overwrite = (map: Fields, name: string, value: unknown, by: Node, how: string): void => {
    if (!isDeepStrictEqual(map[name], value)) lose(by, `the key ${JSON.stringify(name.slice(0, 100))} ${how}`)
    put(map, name, value)
  }

  const textOf = ({ type, range, source }: Yaml.Scalar.Parsed): string =>
    type === "QUOTE_DOUBLE" ? (doubleQuoted.get(range[0]) ?? "") : source.length < 64 ? source : flatten(source)

  // An anchor can be set again, so an alias keeps what it meant where it was written.
  const resolveAlias = (node: Node, via: Node | undefined): Node => {
    if (!isAlias(node)) {
      if (node.tag && !knownTag.test(node.tag)) lose(node, unknownTag)
      if (node.anchor && via === undefined) {
        anchors.set(node.anchor, node)
        if (isScalar(node) && node.type === "PLAIN" && node.source === "") emptyAnchors.add(node)
      }
      return node
    }
    const target = targets.get(node) ?? anchors.get(node.source) ?? refuse(node, noAnchor)
    if (node.range[0] < target.range[1]) refuse(node, `the anchor &${node.source} contains itself`)
    targets.set(node, target)
    emptyAnchors.delete(target)
    return target
  }

  const countExpansion = (node: Node, via: Node): void => {
    usage.expansion += valueOverhead + (isScalar(node) ? textOf(node).length : 0)
    if (usage.expansion > limits.expansion) throw pastLimit(via.range[0], "expansion")
  }

  const keyOf = (written: Node, via: Node | undefined): string => {
    const node = resolveAlias(written, via)
    if (via !== undefined || node !== written) countExpansion(node, via ?? written)
    const scalar = isScalar(node) ? scalarOf(node, textOf(node)) : null
    return scalar === null ? refuse(written, "a key cannot be null, a map or a list") : asKey(scalar)
  }

  /** `outer` is the alias that is being copied, if any. */
  const valueOf = (written: Node | null, depth: number, outer: Node | undefined): unknown => {
    if (++usage.values > limits.values) throw pastLimit(written?.range[0] ?? 0, "values")
    if (written === null) return null
    const node = resolveAlias(written, outer)
    const via = outer ?? (node === written ? undefined : written)
    if (via !== undefined) countExpansion(node, via)
    if (isScalar(node)) {
      const value = asValue(scalarOf(node, textOf(node)))
      return value === undefined ? refuse(node, `JSON has no number ${textOf(node)}: put it in quotes`) : value
    }
    if (depth > limits.depth) throw pastLimit((via ?? node).range[0], "depth")
    if (isSeq(node)) return node.items.map((item) => valueOf(item, depth + 1, via))
    const map: Fields = {}
    if (depth <= 3) offsets.set(map, written.range[0])
    const seen = new Set<string>()
    for (const { key, value } of (node as Yaml.YAMLMap.Parsed).items) {
      if (!isScalar(key) || !isMergeKey(key, textOf(key))) {
        const name = keyOf(key, via)
        if (seen.has(name) && via === undefined) duplicates.push({ key: name, depth, offset: key.range[0] })
        const item = valueOf(value, depth + 1, via)
        if (seen.has(name)) overwrite(map, name, item, key, "is there twice, with two values: keep one")
        else put(map, name, item)
        seen.add(name)
      } else {
        // Unlike the YAML standard, kubectl lets a merge overwrite the keys before it. In a list, the first map wins.
        const all: Fields = {}
        for (const merged of [valueOf(value, depth + 1, via)].flat().reverse()) {
          if (!isMap(merged)) return refuse(key, '"<<" needs a map or a list of maps')
          for (const name of Object.keys(merged)) put(all, name, merged[name])
        }
        for (const name of Object.keys(all)) {
          if (seen.has(name))
            overwrite(map, name, all[name], key, 'is overwritten by the "<<" after it: put that first')
          else put(map, name, all[name])
        }
      }
    }
    return map
  }

  const value = valueOf(root, 1, undefined)
  for (const node of emptyAnchors) lose(node, unusedAnchor)
  return { value, loss, offset: root?.range[0] ?? 0, offsets, duplicates, nextDocument }
}
