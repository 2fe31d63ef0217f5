# What the server prints for the teacher.

full = The server is full: { $visitors } tabs are connected, and this computer lets it have only { $files } open files. Those already in can keep working; the others will get in when someone leaves. To fit more, raise that limit (ulimit -n) and restart it.
cannot-accept = The system will not open any more connections ({ $reason }). Those already in can keep working; the others are waiting. Close other programs.
