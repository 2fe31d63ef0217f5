/** BokehJS, which the page loads as a classic script. */
declare var Bokeh: any

/** Set by hosts/document/old_browser.html in a browser that cannot run the app. */
declare var unsupported: boolean | undefined

/** What a page's own script gets in its `mount`. */
type Tools = import("../../app/corta_el_plano/hosts/document/screen.js").Tools
