# What pack.js says while it makes a SCORM package. $percent is a whole number.
packing =
    .started = Preparing the package…
    .progress = Preparing the package… { $percent }%
    .done = Downloaded: { $name }. Upload it to your LMS as a “SCORM package”, without unzipping it.
    .no-runtime = This server lacks the Python that runs in the browser. On its computer, with internet access and Node.js, run “corta-el-plano --site site” once, start it with “corta-el-plano” and press again.
    .failed = The package could not be prepared. Check your connection and press again.
# For a task with no title: its name in the LMS, and its file's.
untitled =
    .title = Cut the Plane
    .file = assignment
