"""The pages of tasks. A challenge's address names its task too, so that page comes first."""

from corta_el_plano.live.visit.application import PageType
from corta_el_plano.teaching.homework.challenge.page import ChallengePage
from corta_el_plano.teaching.homework.student.page import TaskPage
from corta_el_plano.teaching.homework.teacher.page import HomeworkPage

PAGES: list[PageType] = [HomeworkPage, ChallengePage, TaskPage]
