# $name is the title of the page or the scene.
title = Embed “{ $name }”
close = Close
controls = Besides cutting by hand, your students can use:
with-work = Start from what you see now
with-script = Fit the height to the content, if your page allows scripts
snippet = Paste this code into your page’s HTML
copy = Copy the code
copied = Code copied.
preview = Preview
# What a screen reader calls the embed in the teacher's page.
frame-title = Cut the Plane: { $name }

## What stands in the way

only-here = This address (localhost) works only on your device, so your students will see nothing. Copy the code from the site or server where the app is published.
only-nearby = This address works only inside your network, while the server is on. It will not show from home, nor inside an https page if it begins with http.
not-secure = This address begins with http, so browsers will not show it inside an https page.
too-large = Your data is too large to embed, because it travels inside the code. Use fewer rows or columns, or choose an example under “Data”.
