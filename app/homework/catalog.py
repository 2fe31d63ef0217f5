"""The pages of tasks. A challenge's address names its task too, so that page comes first."""

from app.homework.challenge.page import ChallengePage
from app.homework.student.page import TaskPage
from app.homework.teacher.page import HomeworkPage
from app.live.site import PageType

PAGES: list[PageType] = [HomeworkPage, ChallengePage, TaskPage]
