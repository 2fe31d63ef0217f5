what-you-did = Here is what you did, { $alias }.
ended = This class has ended.
answers-kept = Your answers are now in your lesson: save them to continue somewhere else.
go-on = Continue the lesson
save = Save your work
print = Print
