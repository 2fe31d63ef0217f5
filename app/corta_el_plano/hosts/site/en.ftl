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
drawing = Preparing the site's pages…
no-pip = pip is needed to download the browser’s NumPy, just once. Install it with “python -m ensurepip” and run the command again.
damaged-cache = The download is damaged. Run “corta-el-plano --site FOLDER” again.
not-fetched = { $name } could not be downloaded. Check the internet connection, and the proxy if your network uses one, and try again. If this computer has no connection, do it on another one and copy its folder here: { $cache }
wrong-hash = The file { $file } that arrived is not the expected one (its SHA-256 does not match), so it is not used. Try again. If it happens again, your network may be putting a sign-in page in its place.
not-compiled = The site will work, though it will take somewhat longer to start. With Node.js 20 or later on this computer, it would start sooner.
not-ours = “{ $path }” already exists and is not a site written by this command, so it is left alone. Choose a new or empty folder.
