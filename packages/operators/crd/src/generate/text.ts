// Every piece of a CRD's text reaches a module through one of these functions.

/** A string literal in ASCII, so that it holds nothing that is invisible or that reorders the line. */
export const literal = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)

/** The key of a property. Written plainly, `__proto__` would set the prototype of an object literal. */
export const key = (name: string): string => {
  if (name === "__proto__") return `[${literal(name)}]`
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name)
}

/** A part of a type's name. It starts with no lower-case letter, so it is no keyword and hides no import. */
export const pascal = (text: string): string =>
  text
    .split(/[^A-Za-z\d]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("")

/** A doc comment and its line break. The text can neither end it, nor hold a tag or a directive such as a pragma. */
export const comment = (text: unknown, indent: string = ""): string => {
  if (typeof text !== "string" || text.trim() === "") return ""
  const lines = text
    .trim()
    .split(/\r\n|[\n\r\p{Zl}\p{Zp}]/u)
    .map((line) =>
      line
        .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, " ")
        .replace(/(?<=\*)\/|(?<=\/)[*#]|@/g, "\\$&")
        .trimEnd(),
    )
  return lines.length === 1
    ? `${indent}/** ${lines[0]} */\n`
    : `${indent}/**\n${lines.map((line) => `${indent} *${line && ` ${line}`}\n`).join("")}${indent} */\n`
}
