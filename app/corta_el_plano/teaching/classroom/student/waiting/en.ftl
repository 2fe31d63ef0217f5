you-are = You are { $alias }
class-is-at = The class is on { $page }.
room = The classroom
inside = You are in. Wait for the class to start.
entering = Joining the classroom…
