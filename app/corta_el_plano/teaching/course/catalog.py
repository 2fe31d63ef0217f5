"""A course's pages. A challenge's address names its task and its course too, so it comes first."""

from corta_el_plano.live.visit.application import PageType
from corta_el_plano.teaching.course.student.home.page import HomePage
from corta_el_plano.teaching.course.student.task.page import CourseChallengePage, CourseTaskPage
from corta_el_plano.teaching.course.teacher.page import CoursePage

PAGES: list[PageType] = [CoursePage, CourseChallengePage, CourseTaskPage, HomePage]
