## The header

pages = Pages
code-open = Code
code-open-label = Show the code
room = Classroom
join-room = Join a classroom
glossary = Glossary
projector = Projector
shortcuts = Shortcuts
data = Data
share = Share
menu = Menu
explore = Explore
teach = Teacher

## At an embed's foot

reset = Reset
    .about = Erases your work and puts the activity back as it was at first.
open-full = Open in Cut the Plane
    .where = Opens your work in a new tab.

## Around the page

dismiss = Got it
work-failed = The calculation failed.
retry = Retry
working = Calculating…
work-progress = Progress of the calculation

## Controls

play = Play
pause = Pause
guess = Guess
guessed = { $right ->
    [yes] You got it!
   *[no] Not quite.
}

## “Share”

share-title = Take your work with you
close = Close
share-about = Anyone who opens this link will see a copy of what you have now.
link = Link
copy = Copy
link-copied = Link copied.
insert = Embed
    .about = In your page, your blog or your LMS.
downloads = Downloads
share-extras = “Save your work” also includes whatever you check:
# The name of the plot's picture, without its extension.
picture-file = plane

## “Show the code”

code-view = Which code to show
code-close = Close the code
program = The program
copied = Copied.
copy-again = Press “Copy” again.
code-inside = Inside
download = Download { $extension }
code-panel =
    .name = The code
    .taller = Taller
    .shorter = Shorter

## The sheet of keyboard shortcuts

shortcuts-title = Keyboard shortcuts
keys-here = On this page
keys-everywhere = On every page
keys-arrows = With Shift, the arrows move ten steps at a time. If you are on a slider or a group of options, they move that instead.
keys-cuts = Wherever you cut, Ctrl+Z or ⌘Z undoes. Tab takes you to each cut you have made: the arrows move it, Enter leaves it there and Delete removes it.
keys-enabled = Use the shortcuts
key-names =
    .ArrowLeft = Left arrow
    .ArrowRight = Right arrow
    .PageUp = Page Up
    .PageDown = Page Down
previous-page = Previous page: { $title }
next-page = Next page: { $title }
projector-key = Turn “Projector” on or off
shortcuts-key = Show these shortcuts
play-key = Play or pause
add-to-task = Add to an assignment
    .about = With this data and these settings, and your own question.
