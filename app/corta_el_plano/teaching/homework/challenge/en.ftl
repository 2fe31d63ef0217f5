damaged-plane = Your latest cuts could not be read. The challenges you completed still count.
progress = { $total ->
    [one] { $done } of 1 challenge
   *[other] { $done } of { $total } challenges
}
back = ‹ Assignment
to-start = Go to the start of the assignment
wait = One moment…
