## While the site loads

loading =
    .downloading = Loading…
    .starting = Starting…
    .unreachable = The page could not load. Check your connection and try again.
    .crashed = The page stopped working. Reload it: your work is still there. If it happens again, close other tabs or update your browser.
first-time = The first time takes longer.
reload = Reload
waiting = One moment…
credits = Licenses and credits for this site

## Over an embed's picture, when that is not the one that it will open with

sample = The picture behind is only a sample.
    .open = Open the activity
kept = Your work is still saved. The picture behind is only a sample.
    .open = Continue

## When index.html is opened as a file

from-file = This folder has to be on a website
from-file-why = You opened “Cut the Plane” as a file, and the browser does not let it run that way.
from-file-student = If this is an assignment, open it from the link you were given or from your course site.
from-file-teacher = If you are the teacher, upload the whole folder to your website, GitHub Pages or Moodle. To see it on this computer, run `python -m http.server --bind 127.0.0.1` in the folder and open `http://127.0.0.1:8000/`.

## What the command says while it builds a site

fetching = Downloading { $name } { $version } (only the first time)…
compiling = Preparing Python to start faster (only the first time with each version)…
no-npm = npm is needed to download the browser’s Python (Pyodide), just once. Install Node.js, which includes it (https://nodejs.org), and run the command again.
no-pip = pip is needed to download the browser’s NumPy, just once. Install it with “python -m ensurepip” and run the command again.
damaged-cache = The download is damaged. Run “corta-el-plano --site FOLDER” again.
not-fetched = { $name } could not be downloaded. Check your internet connection, and the proxy for npm and pip if your network uses one, and run the command again. If this computer is offline, run it on another one and copy its download folder here, as “{ $cache }”.
wrong-hash = The file { $file } that arrived is not the expected one (its SHA-256 does not match), so it is not used. Run the command again; if this happens again, check which registry npm and pip use.
not-compiled = Python could not be prepared: the site will work, but will take longer to start. To avoid that, install Node.js 20 or later and run the command again.
not-ours = “{ $path }” already exists and is not a site written by this command, so it is left alone. Choose a new or empty folder.
