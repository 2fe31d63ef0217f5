/** BokehJS, which the page loads as a classic script. */
declare var Bokeh: any

/** Set by app/live/old_browser.html in a browser that cannot run the app. */
declare var unsupported: boolean | undefined
