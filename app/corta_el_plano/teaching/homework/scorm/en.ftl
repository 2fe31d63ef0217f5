# What pack.js says while it makes a zip. $percent and $megabytes are whole numbers.
packing =
    .started = Preparing the package…
    .progress = Preparing the package… { $percent }%
    .done = Downloaded: { $name } ({ $megabytes } MB). Upload it to your LMS as a “SCORM package”, without unzipping it.
    .site-done = Downloaded: { $name } ({ $megabytes } MB). Unzip it on your website, and type its address above to get the assignment's link.
    .no-route = This server makes no packages. Start it with the command “corta-el-plano” and press again.
    .failed = The package could not be prepared. Check your connection and press again.
# For a task with no title: its name in the LMS, and its file's. The last names the site's file.
untitled =
    .title = Cut the Plane
    .file = assignment
    .site = cut-the-plane-site
