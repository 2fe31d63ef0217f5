closed = This assignment is past its due date. You can look at it, but not change it.
no-task = This assignment is no longer in the course, or the link is incomplete.
