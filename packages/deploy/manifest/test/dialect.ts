// Texts, and what kubectl reads from them. dialect.cluster.test.ts has kubectl confirm each.
export const head = "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: t}\n"

export const thing = (spec?: unknown) => ({
  apiVersion: "example.com/v1",
  kind: "Thing",
  metadata: { name: "t" },
  ...(spec === undefined ? {} : { spec }),
})

const texts = (list: string): [string, unknown] => [` [${list}]`, list.split(", ")]

const specs: Record<string, [string, unknown]> = {
  booleans: [" [y, Yes, ON, true, n, No, off, FALSE]", [true, true, true, true, false, false, false, false]],
  "words in another case": texts("yEs, oN, nULL, tRue, Inf, NaN"),
  nulls: [" {a: , b: ~, c: Null, d: 'null'}", { a: null, b: null, c: null, d: "null" }],
  integers: [
    " [0644, 0o644, 0O17, -0x1f, 0X1F, 0b11, 0b-11, 1_000, +7, -0]",
    [420, 420, 15, -31, 31, 3, -3, 1000, 7, 0],
  ],
  floats: [" [08, 09.5, 1e3, 1E+3, 1., .5, -.5, 1_0.5, .5_0, -0.0]", [8, 9.5, 1000, 1000, 1, 0.5, -0.5, 10.5, 0.5, 0]],
  "text that looks like a number": texts(
    "22:22, 12:30:45, 1.2.3, _1, ._5, 0x, 1e, 1e400, 0xFFFFFFFFFFFFFFFFF, 100m, =",
  ),
  dates: texts("2024-01-15, 2024-01-15T10:00:00.123456Z"),
  keys: [
    " {9000: a, 0x10: b, on: c, 1.0: d, 3.14159265358979: e, 1e6: f, 0.00001: g, .inf: h, 2024-01-15: i}",
    {
      9000: "a",
      16: "b",
      true: "c",
      1: "d",
      "3.1415927": "e",
      "1e+06": "f",
      "1e-05": "g",
      ".inf": "h",
      "2024-01-15": "i",
    },
  ],
  "a key twice with one value": [" {a: {b: [1]}, a: {b: [1]}}", { a: { b: [1] } }],
  "keys that JavaScript knows": [
    " {__proto__: {a: 1}, constructor: 2}",
    JSON.parse('{"__proto__":{"a":1},"constructor":2}'),
  ],
  tags: [
    " [!!str 1, !!int '2', !!float 3, !!binary aGk=, !!bool 'yes', !!set {a}, !!omap [{a: 1}]]",
    ["1", 2, 3, "hi", true, { a: null }, [{ a: 1 }]],
  ],
  "a merge, and the keys around it": [
    " [&b {a: 1, c: 1}, {a: 1, <<: *b, c: 3}]",
    [
      { a: 1, c: 1 },
      { a: 1, c: 3 },
    ],
  ],
  "a list of merges, and a quoted one": [
    " [&b {a: 1}, &d {a: 5, e: 5}, {<<: [*b, *d]}, {'<<': *b}]",
    [{ a: 1 }, { a: 5, e: 5 }, { a: 1, e: 5 }, { "<<": { a: 1 } }],
  ],
  "an anchor that is set again": [" [&a 1, &b [*a], &a 2, *b, *a]", [1, [1], 2, [1], 2]],
  "an anchor with no value": [" {a: &a , b: *a}", { a: null, b: null }],
  "an alias as a key": [" [&k name, {*k : 1}]", ["name", { name: 1 }]],
  "brackets and quotes that are not indented": [
    '\n  args: [\n"a",\nb\n]\n  text: \'x\n y\'\n  map: {\n k: "1\n2"\n}\n  next: 1',
    { args: ["a", "b"], text: "x y", map: { k: "1 2" }, next: 1 },
  ],
  "a comment with no space before it": [' "x"#c', "x"],
  "a block with no last line break": [" |\n  x", "x\n"],
  "a block that keeps its blank lines": [" |+\n  x\n\n", "x\n\n"],
  "a block that holds a separator": [" |\n  a\n  ---\n  b\n", "a\n---\nb\n"],
  "Unicode's own line breaks": [" ['x\u0085 y', 'x\u2028y']", ["x y", "x\u2028y"]],
}

const json = JSON.stringify(thing())

export const read: Array<[name: string, text: string, objects: Array<unknown>]> = [
  ...Object.entries(specs).map(([name, [text, spec]]): [string, string, Array<unknown>] => [
    name,
    `${head}spec:${text}`,
    [thing(spec)],
  ]),
  ["Windows line ends", `${head}spec: |\n  a\n  b\n---\n${head}`.replaceAll("\n", "\r\n"), [thing("a\nb\n"), thing()]],
  ["byte order marks", `\ufeff${head}---\n\ufeff${head}`, [thing(), thing()]],
  ["empty documents", `---\n# off\n---\n\n--- # next\n${head}...\n---\nnull\n---\n`, [thing()]],
  ["JSON with tabs and a byte order mark", `\ufeff${JSON.stringify(thing("\\}"), null, "\t")}`, [thing("\\}")]],
  ["JSON objects in a row", `${json}${json}\n${json}`, [thing(), thing(), thing()]],
  ["JSON between separators", `${json}\n---\n${json}\n`, [thing(), thing()]],
  ["JSON with a last comma", json.replace(/\}$/, ",}"), [thing()]],
  ["a List", `apiVersion: v1\nkind: List\nitems: [${json}, ${json}]`, [thing(), thing()]],
  ["a typed list", "apiVersion: example.com/v1\nkind: ThingList\nitems: [{metadata: {name: t}}]", [thing()]],
  ["a kind that only ends in List", head.replace("Thing", "AllowList"), [{ ...thing(), kind: "AllowList" }]],
]

/** kubectl refuses these too. */
export const refused: Array<[name: string, text: string, line: number, problem: RegExp]> = [
  ["a tab as indentation", `${head}spec:\n\ta: 1\n`, 5, /Tabs/],
  ["no kind", `${head}---\napiVersion: v1\nmetadata: {name: b}\n`, 5, /no kind/],
  ["no kind in an item", `apiVersion: v1\nkind: List\nitems:\n- ${json}\n- metadata: {}\n`, 5, /items\[1\]: .*no kind/],
  ["a template", `${head}spec:\n  {{- range .Values.items }}\n  k: v\n`, 5, /template/],
  ["a template as a value", `${head}spec: {{ .Values.x }}\n`, 4, /template/],
  ["a Markdown fence", `\`\`\`yaml\n${head}\`\`\`\n`, 1, /Markdown fence/],
  ["a no-break space", head.replace(" ", "\u00a0"), 1, /no-break space/],
  ["a comment in JSON", `{\n  // why\n  "apiVersion": "v1",\n  "kind": "Thing"\n}`, 1, /JSON cannot have comments/],
  ["text", "hello\n", 1, /found text/],
  ["a JSON array", `[${json}]`, 1, /found a list/],
  ["broken JSON after two objects", `${json}\n${json}\n{"a":\n`, 3, /not valid JSON/],
  ["a number as a label", "apiVersion: v1\nkind: Pod\nmetadata: {labels: {v: 1.10}}", 1, /labels\.v .* in quotes/],
  ["infinity", `${head}spec: .inf`, 4, /JSON has no number/],
  ["a null key", `${head}spec: {~: 1}`, 4, /a key cannot/],
  ["a wrong tag", `${head}spec: !!int a`, 4, /cannot be read as/],
  ["a merge of a number", `${head}spec: {<<: 1}`, 4, /needs a map/],
  ["an anchor of another document", `${head}a: &a 1\n---\n${head}b: *a`, 9, /has no anchor/],
  ["an anchor in itself", `${head}spec: &a [*a]`, 4, /contains itself/],
  ["content after a separator", `${head}--- ${json}`, 4, /only a comment/],
  ["a control character", `${head}spec: a\u001b[0m`, 4, /U\+001B/],
  ["an open bracket", `${head}spec: [a`, 4, /\]/],
  ["an open quote", `${head}spec: "a`, 4, /quote/],
]
