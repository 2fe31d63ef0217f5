title = Classes
close = Close
your-classes = Your classes
term = A plan of three classes
    .about = From the first cut to the random forest and the Titanic. Each class can be stopped, and taken up another day.
plan-term = Use this plan
minutes = { $minutes } min
came = { $count ->
    [one] 1 student
   *[other] { $count } students
}
not-begun = not started
stopped-at = now at “{ $stop }”
ended = ended
lead = Teach it
carry-on = Continue
reopen = Reopen
more = More
another = Another class
plan = Plan
class-name = Class name (optional)
add-class = Create class
own-plan = To choose the scenes or the data yourself, create it in { $page } and add it here.
lobby = Classroom
attach = A classroom that you already have
    .room = Classroom
    .yes = Add to the course
one-class = One class
who-was-who = Who each alias was
    .about = They came in before the classroom belonged to the course. Anyone who comes back on the same phone is matched automatically.
nobody = Not known
delete = Delete the class
    .about = Its answers, attendance and grades are deleted. This cannot be undone.
    .yes = Delete forever
