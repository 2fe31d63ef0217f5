## The form for a room's code

room-code = Classroom code
enter = Join

## The server's terminal

folder-in-use =
    Cut the Plane is already running with the classrooms in { $folder }
    Use that one, or close it first. To run two at once, choose another folder with --rooms.
# $place is the other server's address, or its process.
folder-in-use-at =
    Cut the Plane is already running with the classrooms in { $folder }
    Find it at { $place }
    Use that one, or close it first. To run two at once, choose another folder with --rooms.
process = process { $number }
key-to-add = To open every classroom, add this to the address (and do not share it): { $key }
changes-lost =
    Could not write to { $file }
    The unsaved changes of these classrooms were lost: { $codes }.
