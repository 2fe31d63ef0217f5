## The help. An option's `.value` names what follows it

usage = usage: { $command } [options]
about = Opens “Cut the Plane”, an activity for learning decision trees.
options = options
option-port = port to listen on (default: { EXACT($default) }; 0 picks a free one)
    .value = PORT
option-lan = open it to the local network and show the address to give the class
option-address = address to listen on (default: { $default }, this computer only; 0.0.0.0 is the whole network)
    .value = ADDRESS
option-public-url = address at which others reach it, if it is behind Docker or a proxy
    .value = URL
option-no-browser = do not open the browser
option-rooms = where to keep the classrooms (default: in your data folder)
    .value = FOLDER
option-data = offer that table (CSV, TSV, .xlsx, .arff, .tab or .data) to every visitor
    .value = FILE
option-check = print that table as it is understood, as CSV, and exit
    .value = FILE
option-site = write a website there that works without a server, and exit
    .value = FOLDER
option-write-texts = write all the texts there, in the language of --lang, for you to reword or translate, and exit
    .value = FOLDER
option-texts = use your texts in that folder instead of the originals
    .value = FOLDER
option-lang = language to start in, such as “es”, “en” or, with a region, “en-US”
    .value = LANGUAGE
option-marks = what the mark separates in a number such as 1.234, if the file does not make it clear
    .value = decimal|thousands
option-read = correct how the table is read, as in header=no, 2.kind=text or class=3; can be repeated, and --check shows the choices
    .value = OPTION=VALUE
option-version = show the version and exit
option-help = show this help and exit

## A wrong use

# $reason is one of the messages below.
error = { $command }: error: { $reason }
unknown-arguments = not recognized: { $arguments }
lacks-value = option { $option }: needs a value
takes-no-value = option { $option }: does not take the value { $text }
excluded-option = option { $option }: cannot be used with { $other }
needs-file = option { $option }: works only with --check or --data
bad-port = option --port: “{ $text }” is not a number from 0 to { EXACT($last) }
bad-address = option --address: “{ $text }” is not an address
bad-public-url = option --public-url: “{ $text }” is not an address like https://class.example.org/plane/ (with http:// or https://, and with no user name, spaces, ? or #)
bad-marks = option --marks: “{ $text }” is neither “decimal” nor “thousands”

## Once the server has started

started = Cut the Plane is at { $url }
class-address = Address for the class: { $url }
class-addresses = Addresses for the class, most likely first (choose one in “Classroom”):
from-elsewhere = From other devices, use this computer’s name or IP with port { EXACT($port) }.
no-network = This computer does not seem to be on any network, so the app can be used only from here. Connect it to the school’s Wi-Fi or wired network (no internet is needed) and restart the app.
in-container = The app is in a container and cannot see your computer’s address. To give it to the class, open the app with the computer’s IP and the port of -p, not with localhost (the key still works), or start it with --public-url http://IP:PORT/
own-address = Your address with the key, which opens every classroom (do not share or project it): { $url }
how-to-stop = To stop, press Ctrl+C.

## Why it cannot start. $error is the system's own message

foreign-address = “{ $address }” is not an address of this computer. Remove --address to use the app only here, or put --lan in its place to open it to the whole network.
busy-port = Port { EXACT($port) } is in use, perhaps by another Cut the Plane: look at { $url } or choose another with --port (--port 0 picks a free one).
forbidden-port = There is no permission to use port { EXACT($port) }. Choose another with --port (--port 0 picks a free one).
cannot-start = Could not start at { $url }: { $error }

## --check and --data

is-folder = It is a folder, not a file.
no-such-file = The file does not exist.
forbidden-file = You do not have permission to read it, or another program has locked it.
cannot-read = It cannot be read: { $error }.
# Follows the question of whether 1.234 has decimals.
answer-with-marks = Answer with --marks decimal or --marks thousands.
bad-read = Cannot understand --read { $text }. Use --check, without --read, to see the choices.
# $choices are written as --read takes them.
file-choices = Choices for --read: { $choices }
column-choices = “{ $column }”: { $choices }

## --site

unknown-language = option --lang: there are no texts in “{ $text }”. There are texts in { $known }
no-catalogs = option --texts: “{ $path }” is not a folder with .ftl files. Create them with --write-texts
texts-written = Files written to “{ $path }”: { $count }. Change what you like, delete what you do not change, and start with --texts.
cannot-write = Cannot write “{ $path }”: { $error }.
site-written = The site is in “{ $path }” ({ DECIMAL($megabytes, places: 1) } MB). Upload the whole folder to your website or Moodle.
site-preview = To see it here: python -m http.server --bind 127.0.0.1 --directory "{ $path }"
