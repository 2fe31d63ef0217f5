# The browser tab's title.
window-title = Cut the Plane · { $page }

## Alerts above the page

unknown-page = That page does not exist. This is the home page.
# $page is the page's name, as a link that opens a new tab.
not-in-a-frame = For safety, that page is not shown inside another. Open it in its own tab: { $page }.
link-trimmed = The link could no longer hold everything, so your oldest work on another page was removed.
failed = Something went wrong. Your work is as you left it.

## Refusals

no-program = What you see now has no program, or the program would give away the answer.
upload-interrupted = Only part of the file arrived. Try again.
no-room-for-files = The server has no space for more files right now. Your work is as you left it: try a smaller file, or try again in a while.
