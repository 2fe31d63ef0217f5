too-many-students = A course takes up to { $limit } students.
too-many-activities = A course takes up to { $limit } classes and assignments.
too-many-courses = This server already has { $limit } courses. Delete one before you create another.
too-many-hand-ins = “{ $file }” was not added: that student already has { $limit } submissions for this assignment, under different names.
unreadable = A saved course could not be read.

## The list

write-a-name = Type a name.
same-id = “{ $one }” and “{ $other }” have the same ID, { $id }. Each needs their own.
# The row of whoever had taken another student's place.
unidentified = Unidentified ({ $alias })

## The downloaded gradebook

sheet-name = Grades
column-id = ID number
column-name = Name
column-total = Total out of { EXACT($scale) }
column-attended = Classes attended
column-present = { $title }: attendance

## Backups

class-unreadable = One of the classes could not be read, so the backup would be incomplete. Check the classrooms' folder and try again.
not-a-backup = “{ $file }” is not a course's backup, or it is damaged. You need the file from “Download a backup”.
backup-newer = “{ $file }” comes from a newer version of the app. Update this one to open it.
backup-too-large = A course's backup can be up to { $megabytes } MB. For a larger one, copy the file aulas.sqlite.
no-room-to-restore = This server has no room for that course's classes. Delete some classrooms first.
restored-copy = { $name } (copy)
