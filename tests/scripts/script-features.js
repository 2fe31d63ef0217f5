// What a script uses that the floor lacks. Members are known by their names alone, since a
// minified bundle has no types: one counts if no class of the floor's browsers has such a member.
import { Linter } from "eslint"
import { lacking, mdn, members, platform } from "./support.js"

// A one-word member of any other class, such as `level`, is nearly always the script's own.
const EVERYDAY = /^(Array|String|Set|Map|Element|HTMLElement|Document|Navigator)$/
const classes = Object.entries(platform).flatMap(([owner, entry]) =>
  members(entry).map(([name, member]) => ({ owner, name, member })),
)
const usable = new Set(classes.filter(({ member }) => !lacking(member).length).map((m) => m.name))
const isStyle = (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase() in mdn.css.properties
const tooNew = new Map(
  classes
    .filter(({ name }) => !isStyle(name))
    .filter(({ owner, name }) => !usable.has(name) && (EVERYDAY.test(owner) || /[A-Z]/.test(name)))
    .map(({ name, member }) => [name, member]),
)

/** Calls `use(name, entry)` for each feature, and returns the stylesheets held in strings. */
export function scanScript(path, source, use) {
  const sheets = []
  const pattern = (text) => {
    const { lookbehind_assertion } = mdn.javascript.regular_expressions
    if (/\(\?<[=!]/.test(text)) use("lookbehind", lookbehind_assertion)
  }
  const create = ({ sourceCode }) => {
    const globals = new Set(sourceCode.scopeManager.globalScope.through.map((r) => r.identifier))
    for (const { name } of globals) use(name, platform[name])
    return {
      StaticBlock: () => use("static {}", mdn.javascript.classes.static.initialization_blocks),
      "Literal[regex]": ({ regex }) => pattern(regex.pattern),
      "[callee.name=RegExp]": (call) => pattern(sourceCode.getText(call)),
      "MemberExpression[computed=false]"({ object, property: { name } }) {
        const owner = globals.has(object) && /^[A-Z]/.test(object.name) && platform[object.name]
        if (owner) use(`${object.name}.${name}`, owner[`${name}_static`] ?? owner[name])
        else if (["window", "globalThis"].includes(object.name)) use(name, platform[name])
        else if (object.type !== "ThisExpression") {
          use(`.${name}`, tooNew.get(name))
        }
      },
      "AssignmentExpression[left.property.name=default] > Literal"({ value }) {
        if (/{.*:.*}/.test(value)) sheets.push(value)
      },
    }
  }
  const [fault] = new Linter().verify(source, {
    // The floor parses all of ES2022 but the two things above, and nothing later.
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { noInlineConfig: true },
    plugins: { floor: { rules: { scan: { create } } } },
    rules: { "floor/scan": "error" },
  }).filter(({ fatal }) => fatal)
  if (fault) throw new SyntaxError(`${path}:${fault.line}, as ES2022: ${fault.message}`)
  return sheets
}
