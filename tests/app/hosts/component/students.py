"""A component's view with no browser."""

import json


class Student:
    def __init__(self, component):
        self._component, self._seq, self._turn, self.data = component, 0, None, {}
        component._send_msg = self._receive
        self.do("hello", address="", choice={})

    def _receive(self, message):
        self._turn = message.get("turn", self._turn)
        if "reply" in message:
            self.data |= json.loads(message["reply"])["data"]

    def do(self, action, **args):
        self._seq += 1
        request = json.dumps({"seq": self._seq, "action": action, "args": args})
        self._component._handle_msg({"view": "only", "request": request})
        while self._turn is not None:
            turn, self._turn = self._turn, None
            self._component._handle_msg({"turn": turn})
        return self

    def click(self, x, y, axis=0):
        return self.do("click", x=x, y=y, axis=axis, touch=False)


def heard(component, *names):
    """A list that gets the name of each parameter that has an event."""
    events = []
    component.param.watch(lambda *new: events.extend(each.name for each in new), list(names))
    return events
