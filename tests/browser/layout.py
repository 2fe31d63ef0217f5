"""What is wrong with the layout of a page as it stands: `assert faults(page) == []`."""

SIZES = ((375, 553), (390, 664), (1366, 768))  # an iPhone SE with its bars, a later one, a laptop
LEAST_PLOT, LEAST_GLANCED = 200, 90  # px of height
WIDEST, TALLEST = 3, 1.7  # times the other side. A wave may be half as wide again

_FAULTS = """([width, glanced, leastPlot, leastGlanced, widest, tallest]) => {
    const SLACK = 2
    const found = new Set()
    const scope = document.querySelector("dialog:modal") ?? document.body
    const box = (element) => element.getBoundingClientRect()
    const style = (element) => getComputedStyle(element)
    const around = (element) =>
        element && element !== document.body ? [element, ...around(element.parentElement)] : []
    const name = (element) => {
        const words = element.ariaLabel ?? element.textContent.trim().replace(/\\s+/g, " ")
        return `«${words.slice(0, 40)}» in #${element.closest("[id]")?.id}`
    }
    // What is for screen readers alone is clipped to nothing on purpose.
    const shows = (element) =>
        element.checkVisibility({visibilityProperty: true, opacityProperty: true}) &&
        !around(element).some((each) => style(each).clipPath === "inset(50%)")

    // Not innerWidth: a phone widens that to fit whatever overflows.
    const {scrollWidth} = document.documentElement
    if (scrollWidth > width) {
        const last = [...document.body.querySelectorAll("*")]
            .findLast((each) => Math.abs(box(each).right + scrollX - scrollWidth) < SLACK)
        found.add(`sideways scroll: ${last ? name(last) : "some text"} ends at ${scrollWidth} px`)
    }

    const lines = []
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) {
        const element = texts.currentNode.parentElement
        if (!texts.currentNode.data.trim() || !shows(element)) continue
        // A bar may shorten a student's own long name, which the task's list shows whole.
        if (element.matches("#student[title]")) continue
        const range = new Range()
        range.selectNodeContents(texts.currentNode)
        const parents = around(element)
        // What floats or scrolls may pass over other text.
        const layer = parents.find((each) =>
            /fixed|sticky/.test(style(each).position) || /auto|scroll/.test(style(each).overflow))
        // A range knows nothing of the narrowing of a drawing's words.
        const drawn = element.hasAttribute("textLength") ? element : range
        for (const {left, right, y, height} of drawn.getClientRects()) {
            // Letters are shorter than their line.
            const [top, bottom] = [y + height / 4, y + height * 0.8]
            const line = {element, layer, left, right, top, bottom}
            if (right - left < SLACK) continue
            lines.push(line)
            if (!layer && left + scrollX < -SLACK) found.add(`clipped text: ${name(element)}`)
            for (const parent of parents) {
                const {overflow, position, borderRightStyle, display} = style(parent)
                if (/auto|scroll/.test(overflow)) break
                const edge = box(parent)
                const beyond = Math.max(edge.left - left, right - edge.right,
                    edge.top - top, bottom - edge.bottom)
                if (beyond > SLACK && !/inline$|contents/.test(display)) {
                    if (overflow !== "visible") found.add(`clipped text: ${name(element)}`)
                    else if (borderRightStyle !== "none" && style(element).position !== "absolute")
                        found.add(`text out of its box: ${name(element)}`)
                }
                if (position === "fixed") break
            }
        }
    }
    lines.forEach((one, at) => lines.slice(at + 1).forEach((other) => {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left)
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)
        if (one.layer === other.layer && across > SLACK && down > SLACK)
            found.add(`text over text: ${name(one.element)} and ${name(other.element)}`)
    }))

    for (const plot of [...scope.querySelectorAll("[data-plot]")].filter(shows)) {
        const {width, height} = box(plot)
        const stretch = /onda|residuos/.test(plot.dataset.plot) ? 1.5 : 1
        const isSound = glanced && plot.matches(glanced) ? height >= leastGlanced :
            height >= leastPlot - 0.5 && width <= stretch * widest * height &&
            height <= tallest * width
        const size = `${Math.round(width)}×${Math.round(height)}`
        if (!isSound) found.add(`collapsed plot: #${plot.id} is ${size}`)
    }

    // The drawing, which may be smaller than its <svg>. A jury's thumbnails are not read.
    for (const ground of scope.querySelectorAll(".sketch:not(.across .jury *) .ground")) {
        const height = Math.round(box(ground).height)
        const sketch = name(ground.closest("svg"))
        if (height < leastPlot) found.add(`collapsed sketch: ${sketch} is ${height} px tall`)
    }

    const scrolled = new Map()
    const controls = "button, a[href], input, select, textarea, summary, [role=slider]"
    for (const control of [...scope.querySelectorAll(controls)].filter(shows)) {
        if (control.closest("[inert]") || style(control).pointerEvents === "none") continue
        let cover
        const isOnTop = () => {
            const {x, y, width, height} = control.getClientRects()[0]
            return [0.2, 0.5, 0.8].every((share) => {
                // The shield against a double tap goes by itself.
                cover = document.elementsFromPoint(x + width / 2, y + height * share)
                    .find((each) => each.id !== "echo")
                return control.contains(cover) || cover?.closest("label")?.control === control
            })
        }
        const isOnTopAt = (block) => {
            for (const each of [...around(control), document.documentElement])
                if (!scrolled.has(each)) scrolled.set(each, [each.scrollLeft, each.scrollTop])
            control.scrollIntoView({block, inline: "center", behavior: "instant"})
            return isOnTop()
        }
        // A skip link waits off the page until it has the focus.
        if (control.matches("a[href^='#']") && box(control).bottom + scrollY <= 0) continue
        if (isOnTop() || ["center", "end", "start"].some(isOnTopAt)) continue
        found.add(cover ? `covered control: ${name(control)}, by ${name(cover)}` :
            `unreachable control: ${name(control)}`)
    }
    for (const [each, [left, top]] of scrolled) each.scrollTo({left, top, behavior: "instant"})
    return [...found]
}"""


def faults(page, glanced=""):
    """Plain descriptions. With a modal dialog open, only the dialog is looked at.

    A control is sound if some scrolling shows it uncovered. `glanced` is a selector for the plots
    that nobody touches or reads a value from, which may be small.
    """
    limits = [LEAST_PLOT, LEAST_GLANCED, WIDEST, TALLEST]
    return page.evaluate(_FAULTS, [page.viewport_size["width"], glanced, *limits])


def faults_at_each_size(visitor, sizes=SIZES, glanced=""):
    """Each fault begins with its size. The window ends as it began."""
    page, found = visitor.page, []
    first = (page.viewport_size["width"], page.viewport_size["height"])
    for size in sorted(sizes, key=lambda size: size == first):
        visitor.resize(size)
        found += [f"{size[0]}×{size[1]}: {fault}" for fault in faults(page, glanced)]
    if first not in sizes:
        visitor.resize(first)
    return found
