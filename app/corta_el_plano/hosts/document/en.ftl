## The document around every page

offline = The connection was lost. Whatever you do will be sent as soon as it is back.
no-script = This page needs JavaScript.
enlarged = The tree, enlarged
enlarged-diagram = Enlarged diagram
close = Close
glossary = Glossary
glossary-loading = One moment…

## In a browser that cannot run the app

old-browser = This browser is too old
old-browser-advice = To use “Cut the Plane”, update it or open this address on another device.
old-browser-versions = An iPhone or iPad needs iOS { $ios } or later. On other devices, a recent Chrome, Edge, Firefox or Safari will do.
