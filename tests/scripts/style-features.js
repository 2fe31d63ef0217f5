// What a stylesheet uses, as entries of MDN's tables.
import { parse, walk } from "css-tree"
import { mdn } from "./support.js"

const { properties, selectors, types, "at-rules": rules } = mdn.css
const functions = { ...types, ...types.color, ...types.image, ...types.gradient }

function unit(name) {
  const size = { d: "dynamic", l: "large", s: "small" }[name.match(/^([dls])v/)?.[1]]
  if (size) return types.length[`viewport_percentage_units_${size}`]
  return types.length[name.startsWith("cq") ? "container_query_length_units" : name]
}

/** Calls `use(name, entry)` for each feature. */
export function scanStyle(source, use) {
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    const { type, name, property } = node
    // A touch screen has no cursor, and a browser ignores another's prefix.
    if (/^(cursor$|-\w)/.test(this.declaration?.property ?? property)) return
    if (type === "Declaration") {
      const twin = ({ property: other }) => other === `-webkit-${property}`
      if (!this.block?.children.some(twin)) use(property, properties[property])
    } else if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration
      if (!/^(auto|none)$/.test(name)) use(`${property}: ${name}`, properties[property]?.[name])
    } else if (type === "Function") use(`${name}()`, functions[name])
    else if (type === "Dimension") use(node.unit, unit(node.unit))
    else if (type.startsWith("Pseudo")) use(`:${name}`, selectors[name])
    else if (type === "Atrule") use(`@${name}`, rules[name])
    else if (type === "Feature") use(`@media (${name})`, rules.media[name])
    else if (type === "FeatureRange") use("@media with a range", rules.media.range_syntax)
    // css-tree leaves unparsed a nested rule that does not begin with &.
    const raw = type === "Raw" && node.value.includes("{")
    if (raw || (this.rule && /^(Rule|Atrule)$/.test(type))) use("nesting", selectors.nesting)
  })
}
